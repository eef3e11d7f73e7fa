#pragma once

#include "base/Message.h"

#include <QString>

#include <filesystem>

/// Turning the core's values into text in the user's language.
namespace netloom::gui {

std::vector<Message::Span> translatedSpans(const Message& message);
QString translated(const Message& message);

inline QString qt(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

QString pathText(const std::filesystem::path& path);
std::filesystem::path pathOf(const QString& text);
/// With `~` for the home folder.
QString shortPath(const std::filesystem::path& path);

/// "2,044".
QString numberText(std::int64_t number);
/// Three significant digits or more, for a loss.
QString measureText(double number);
/// 0.949 as "94.9%".
QString percentText(double share, int decimals = 1);
/// "48 s", "12 min", "2 h 5 min".
QString durationText(double seconds);
/// "2,044 parameters".
Message parameterCount(std::int64_t count);

/// Qt guesses whether a tool tip is HTML, so this makes any text show as it is.
QString plainTip(const QString& text);

} // namespace netloom::gui
