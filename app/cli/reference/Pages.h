#pragma once

#include <string>

/// Texts that are made from the code, so that they cannot drift from it.
namespace netloom::cli {

// Markdown.
std::string layersPage();
std::string settingsPage();
std::string problemsPage();

/// For `man`.
std::string manualPage();

// Completion scripts.
std::string bashCompletion();
std::string zshCompletion();
std::string fishCompletion();

} // namespace netloom::cli
