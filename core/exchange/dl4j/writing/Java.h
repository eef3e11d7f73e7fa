#pragma once

#include "base/Shape.h"

#include <set>

/// Pieces of Java source. No text of the user's reaches the file except through `literal` and `isClassName`.
namespace netloom::dl4j {

using Lines = std::vector<std::string>;

/// A string literal in plain ASCII.
std::string literal(std::string_view text);
/// A literal of the type double.
std::string real(double number);
/// "3, 3".
std::string listed(const Sizes& sizes);
/// With commas, after which a line may break.
std::string flowing(const Lines& items);
/// A one-dimensional INDArray.
std::string floatArray(const std::vector<double>& numbers);
/// `.method(arguments)`, which starts a new line if its own is full.
std::string chained(std::string_view method, const std::string& arguments);
/// `new Type.Builder(arguments)`, its chained `calls`, and `.build()`.
std::string built(std::string_view type, const std::string& arguments, const std::string& calls = {});
/// Breaks long lines where they may be.
std::string wrapped(std::string_view code);

/// The words of some code, outside its string literals and comments.
std::set<std::string> wordsOf(std::string_view code);
/// The import declarations that these words need.
std::string importsFor(const std::set<std::string>& words);
/// Whether Java lets a class have this name.
bool isClassName(const std::string& name);

} // namespace netloom::dl4j
