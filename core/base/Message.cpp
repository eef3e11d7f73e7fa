#include "base/Message.h"

#include "base/Text.h"

#include <algorithm>

namespace netloom {

Message::Message(std::string context, std::string text) : m_context(std::move(context)), m_text(std::move(text)) {}

Message Message::verbatim(std::string_view text)
{
    return Message("", "{text}").with("text", text);
}

Message Message::with(Argument argument) const
{
    Message result = *this;
    result.m_arguments.push_back(std::move(argument));
    return result;
}

Message Message::with(std::string key, std::string_view text) const
{
    return with({.key = std::move(key), .text = std::string(text)});
}

Message Message::with(std::string key, Message phrase) const
{
    auto shared = std::make_shared<const Message>(std::move(phrase));
    return with({.key = std::move(key), .kind = Argument::Kind::Phrase, .phrase = std::move(shared)});
}

Message Message::with(std::string key, double number) const
{
    return with(std::move(key), shortNumber(number));
}

Message Message::withName(std::string key, std::string_view layerName) const
{
    return with({.key = std::move(key), .kind = Argument::Kind::Name, .text = std::string(layerName)});
}

Message Message::counted(std::int64_t count) const
{
    Message result = *this;
    result.m_count = count;
    return result;
}

std::string Message::englishPattern() const
{
    if (!m_count)
        return m_text;
    std::string pattern = m_text;
    for (auto open = pattern.find('('); open != std::string::npos; open = pattern.find('(', open + 1)) {
        const auto close = pattern.find(')', open);
        if (close == std::string::npos)
            break;
        const std::string inside = pattern.substr(open + 1, close - open - 1);
        const std::string forms = inside == "s" || inside == "es" ? "|" + inside : inside;
        if (const auto bar = forms.find('|'); bar != std::string::npos)
            pattern.replace(open, close - open + 1, *m_count == 1 ? forms.substr(0, bar) : forms.substr(bar + 1));
    }
    return pattern;
}

std::vector<Message::Span> Message::render(const Language& language) const
{
    std::string pattern = language.pattern(*this);
    if (const auto at = pattern.find("%n"); m_count && at != std::string::npos)
        pattern.replace(at, 2, language.integer(*m_count));

    std::vector<Span> spans;
    std::size_t done = 0;
    for (auto open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 1)) {
        const auto close = pattern.find('}', open);
        const auto argument =
            std::ranges::find(m_arguments, pattern.substr(open + 1, close - open - 1), &Argument::key);
        if (close == std::string::npos || argument == m_arguments.end())
            continue;
        spans.push_back({.text = pattern.substr(done, open - done)});
        done = close + 1;
        if (argument->kind == Argument::Kind::Phrase)
            std::ranges::move(argument->phrase->render(language), std::back_inserter(spans));
        else if (argument->kind == Argument::Kind::Integer)
            spans.push_back({.text = language.integer(argument->integer)});
        else
            spans.push_back({.text = argument->text, .isName = argument->kind == Argument::Kind::Name});
    }
    spans.push_back({.text = pattern.substr(done)});
    std::erase_if(spans, [](const Span& span) { return span.text.empty(); });
    return spans;
}

std::string Message::english() const
{
    std::string text;
    for (const Span& span : render({.pattern = &Message::englishPattern, .integer = groupedNumber}))
        text += span.text;
    return text;
}

Message currentFailure()
{
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return NL_TR("Training", "The machine ran out of memory.");
    } catch (const std::exception& error) {
        return NL_TR("Training", "Netloom met a fault of its own: {cause}.").with("cause", error.what());
    }
}

} // namespace netloom
