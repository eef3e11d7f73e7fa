#include "theme/Words.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include <cmath>
#include <limits>

namespace netloom::gui {

namespace {

std::string patternOf(const Message& message)
{
    // Asking the translators directly leaves `%n` for the message to fill, and tells us when English must serve.
    const std::int64_t count = message.count().value_or(-1);
    const int form = int(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
    for (const QTranslator* translator : qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly))
        if (const QString text =
                translator->translate(message.context().c_str(), message.text().c_str(), nullptr, form);
            !text.isEmpty())
            return text.toStdString();
    return message.englishPattern();
}

} // namespace

std::vector<Message::Span> translatedSpans(const Message& message)
{
    return message.render(
        {.pattern = patternOf, .integer = [](std::int64_t number) { return numberText(number).toStdString(); }});
}

QString translated(const Message& message)
{
    QString text;
    for (const Message::Span& span : translatedSpans(message))
        text += qt(span.text);
    return text;
}

QString pathText(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

std::filesystem::path pathOf(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

QString shortPath(const std::filesystem::path& path)
{
    const QString text = pathText(path);
    const QString home = QDir::homePath();
    return (text + '/').startsWith(home + '/') ? '~' + text.mid(home.size()) : text;
}

QString numberText(std::int64_t number)
{
    return QLocale().toString(qlonglong(number));
}

QString measureText(double number)
{
    if (!std::isfinite(number))
        return QStringLiteral("–");
    const double size = std::abs(number);
    if (size >= 1e6 || (size > 0 && size < 1e-4))
        return QLocale().toString(number, 'e', 2);
    return QLocale().toString(number, 'f', size == 0 ? 0 : std::max(0, 2 - int(std::floor(std::log10(size)))));
}

QString percentText(double share, int decimals)
{
    return translated(
        NL_TR("Words", "{number}%").with("number", QLocale().toString(100 * share, 'f', decimals).toStdString()));
}

QString durationText(double seconds)
{
    const auto whole = std::int64_t(std::ceil(std::min(seconds, 1e12)));
    const std::int64_t minutes = (whole + 30) / 60;
    if (whole < 100)
        return translated(NL_TR("Words", "{seconds} s").with("seconds", whole));
    if (minutes < 100)
        return translated(NL_TR("Words", "{minutes} min").with("minutes", minutes));
    return translated(
        NL_TR("Words", "{hours} h {minutes} min").with("hours", minutes / 60).with("minutes", minutes % 60));
}

Message parameterCount(std::int64_t count)
{
    return NL_TR_N("Words", "%n parameter(s)").counted(count);
}

QString plainTip(const QString& text)
{
    constexpr int longestUnwrapped = 60;
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace netloom::gui
