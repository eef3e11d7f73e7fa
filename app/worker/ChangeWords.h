#pragma once

#include "storage/Events.h"

#include <QString>

/// How views speak of settings that change, or that differ between runs.
namespace netloom::gui {

/// "learning rate", or "conv1 frozen".
QString settingTitle(const std::string& key);
/// "0.001", "yes" or "–".
QString settingText(const Value& value);
/// "learning rate × 0.3", or "conv1 frozen: yes".
QString changeText(const event::Change& change);

} // namespace netloom::gui
