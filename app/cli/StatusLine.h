#pragma once

#include <string>

/// A line on standard error that each drawing replaces. Anywhere but on a terminal, nothing is drawn.
namespace netloom::cli {

bool isOnTerminal();
/// An empty line clears it.
void drawStatus(const std::string& line);
/// "[=====     ]  50%".
std::string barText(double share);

} // namespace netloom::cli
