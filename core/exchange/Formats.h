#pragma once

#include "exchange/Draft.h"
#include "exchange/Export.h"

/// What each format's folder gives. A `recognises` looks at the content alone, is quick, and throws nothing.
namespace netloom {

namespace onnx {
bool recognises(const ForeignFile& file);
void read(const ForeignFile& file, Draft& draft);
Exported write(const ExportSubject& subject);
} // namespace onnx

namespace caffe {
bool recognises(const ForeignFile& file);
void read(const ForeignFile& file, Draft& draft);
Exported write(const ExportSubject& subject);
} // namespace caffe

namespace keras {
bool recognises(const ForeignFile& file);
void read(const ForeignFile& file, Draft& draft);
Exported write(const ExportSubject& subject);
} // namespace keras

namespace dl4j {
bool recognises(const ForeignFile& file);
void read(const ForeignFile& file, Draft& draft);
Exported write(const ExportSubject& subject);
} // namespace dl4j

} // namespace netloom
