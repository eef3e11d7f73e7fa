#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks text for translation; lupdate knows these names. Arguments are written `{name}`.
#define NL_TR(context, text) ::netloom::Message(context, text)
/// The same for text that depends on `counted()`: `%n` is the count, and English takes `layer(s)` or `(is|are)`.
#define NL_TR_N(context, text) ::netloom::Message(context, text)

namespace netloom {

/// Text for a user, kept in parts so that the window can translate it when it is shown.
class Message {
public:
    struct Argument {
        enum class Kind { Text, Name, Integer, Phrase };
        std::string key;
        Kind kind = Kind::Text;
        std::string text;
        std::int64_t integer = 0;
        std::shared_ptr<const Message> phrase;
    };

    /// A run of rendered text. Views set the names of layers in bold.
    struct Span {
        std::string text;
        bool isName = false;
    };

    /// How to speak a language: the pattern for a message, and how it writes whole numbers.
    struct Language {
        std::function<std::string(const Message&)> pattern;
        std::function<std::string(std::int64_t)> integer;
    };

    Message() = default;
    Message(std::string context, std::string text);
    /// Text that no language changes: a formula, or the words of a library or the system.
    static Message verbatim(std::string_view text);

    [[nodiscard]] Message with(Argument argument) const;
    [[nodiscard]] Message with(std::string key, std::string_view text) const;
    [[nodiscard]] Message with(std::string key, Message phrase) const;
    [[nodiscard]] Message with(std::string key, double number) const;
    template <std::integral Integer>
    [[nodiscard]] Message with(std::string key, Integer number) const
    {
        return with({.key = std::move(key), .kind = Argument::Kind::Integer, .integer = std::int64_t(number)});
    }
    [[nodiscard]] Message withName(std::string key, std::string_view layerName) const;
    [[nodiscard]] Message counted(std::int64_t count) const;

    bool empty() const { return m_text.empty(); }
    const std::string& context() const { return m_context; }
    const std::string& text() const { return m_text; }
    const std::vector<Argument>& arguments() const { return m_arguments; }
    std::optional<std::int64_t> count() const { return m_count; }

    /// The English text with its plural forms chosen, and its arguments still to fill.
    std::string englishPattern() const;
    std::vector<Span> render(const Language& language) const;
    std::string english() const;

private:
    std::string m_context;
    std::string m_text;
    std::vector<Argument> m_arguments;
    std::optional<std::int64_t> m_count;
};

/// A fault of the user's model, data or machine, as opposed to a fault of this program.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), m_message(std::move(message)) {}
    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// Inside a `catch`: what to tell the user of the exception in hand.
Message currentFailure();

} // namespace netloom
