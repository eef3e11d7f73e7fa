#include "layers/ExpressionTokens.h"

#include <algorithm>

namespace netloom::expression {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view wordLetters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool startsCharacter(char byte)
{
    return (byte & 0xC0) != 0x80;
}

std::size_t endOfRun(std::string_view text, std::size_t from, std::string_view letters)
{
    return std::min(text.find_first_not_of(letters, from), text.size());
}

/// Stray points belong to it, so that 1.2.3 is one bad number.
std::size_t numberLength(std::string_view text)
{
    const std::size_t end = endOfRun(text, 0, "0123456789.");
    if (end == text.size() || (text[end] != 'e' && text[end] != 'E'))
        return end;
    const std::size_t exponent = std::min(endOfRun(text, end + 1, "+-"), end + 2);
    return endOfRun(text, exponent, digits) > exponent ? endOfRun(text, exponent, digits) : end;
}

Token firstOf(std::string_view text)
{
    const char first = text.front();
    if (first == '.' || digits.find(first) != std::string_view::npos)
        return {Token::Kind::Number, text.substr(0, numberLength(text))};
    if (const std::size_t end = endOfRun(text, 0, wordLetters); end > 0)
        return {Token::Kind::Name, text.substr(0, end)};
    if (const std::size_t end = text.find(first, 1); (first == '"' || first == '\'') && end != std::string_view::npos)
        return {Token::Kind::Quoted, text.substr(0, end + 1)};
    if (text.starts_with("**"))
        return {Token::Kind::Sign, text.substr(0, 2)};
    return {Token::Kind::Sign,
            text.substr(0, std::find_if(text.begin() + 1, text.end(), startsCharacter) - text.begin())};
}

} // namespace

std::vector<Token> tokensOf(std::string_view text)
{
    std::vector<Token> tokens;
    for (int place = 0;;) {
        const std::size_t gap = endOfRun(text, 0, " \t\r\n");
        text.remove_prefix(gap);
        if (text.empty()) {
            tokens.push_back({.text = text, .span = {.first = place, .count = 1}});
            return tokens;
        }
        Token& token = tokens.emplace_back(firstOf(text));
        token.span = {.first = place + int(gap),
                      .count = std::max(1, int(std::ranges::count_if(token.text, startsCharacter)))};
        place = token.span.first + token.span.count;
        text.remove_prefix(token.text.size());
    }
}

} // namespace netloom::expression
