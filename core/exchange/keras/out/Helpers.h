#pragma once

#include <string>
#include <string_view>

/// The Python functions and classes that written code may call.
namespace netloom::keras::out {

struct Prelude {
    std::string imports;
    std::string definitions;
};

/// What `code` needs before it, and no more.
Prelude preludeFor(std::string code);
bool isHelperName(std::string_view name);

} // namespace netloom::keras::out
