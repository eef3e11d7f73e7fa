#pragma once

#include "base/Message.h"
#include "base/Value.h"

#include <caffe_model.pb.h>

/// Protobuf's text format.
namespace netloom::caffe {

/// Whether the text starts as a net or a solver does.
bool looksLikePrototxt(std::string_view text);

/// Fills in what the schema has, and gives all that the text says. A field that stands several times is a list there.
/// Throws an Error with the line and column.
Value parsePrototxt(const std::string& text, google::protobuf::Message& message);
/// A field of such a value as a list, however often it stands.
Value::Array occurrences(const Value& field);

std::string prototxt(const google::protobuf::Message& message);

} // namespace netloom::caffe
