#include "exchange/caffe/Prototxt.h"

#include "base/Json.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/text_format.h>

#include <map>

namespace netloom::caffe {
namespace {

using google::protobuf::TextFormat;
using google::protobuf::io::Tokenizer;

constexpr int deepest = 16;

struct FirstFault : google::protobuf::io::ErrorCollector {
    // Protobuf 22 renamed it.
#if GOOGLE_PROTOBUF_VERSION < 4022000
    void AddError(int line, int column, const std::string& text) override
#else
    void RecordError(int line, int column, absl::string_view text) override
#endif
    {
        if (message.empty())
            message = NL_TR("Import", "Line {line}, column {column}: {fault}")
                          .with("line", line + 1)
                          .with("column", column + 1)
                          .with("fault", std::string(text));
    }

    Message message;
};

class Words {
public:
    explicit Words(std::string_view text) : m_stream(text.data(), int(text.size())), m_tokens(&m_stream, &m_fault)
    {
        m_tokens.set_comment_style(Tokenizer::SH_COMMENT_STYLE);
        m_tokens.set_allow_f_after_float(true);
        m_tokens.Next();
    }

    bool is(Tokenizer::TokenType type) { return m_tokens.current().type == type; }
    std::string take()
    {
        std::string word = m_tokens.current().text;
        m_tokens.Next();
        return word;
    }
    /// Passes over one of these symbols, if it comes next.
    bool skip(std::string_view symbols)
    {
        const bool found = is(Tokenizer::TYPE_SYMBOL) && symbols.find(m_tokens.current().text) != std::string::npos;
        if (found)
            m_tokens.Next();
        return found;
    }

    /// The text has passed the parser, so its grammar needs no checks.
    Value fields(int depth)
    {
        std::vector<std::string> keys;
        std::map<std::string, Value::Array> found;
        while (depth <= deepest && !is(Tokenizer::TYPE_END) && !skip("}>")) {
            const std::string key = take();
            if (!found.contains(key))
                keys.push_back(key);
            Value::Array& items = found[key];
            skip(":");
            if (skip("["))
                for (; !is(Tokenizer::TYPE_END) && !skip("]"); skip(","))
                    items.push_back(value(depth));
            else
                items.push_back(value(depth));
            skip(",;");
        }
        Value::Object members;
        for (const std::string& key : keys) {
            Value::Array& items = found[key];
            members.push_back({key, items.size() == 1 ? std::move(items.front()) : Value::array(std::move(items))});
        }
        return Value::object(std::move(members));
    }

private:
    Value value(int depth)
    {
        if (skip("{<"))
            return fields(depth + 1);
        std::string text;
        if (!is(Tokenizer::TYPE_STRING)) {
            text = skip("-") ? "-" : "";
            return parseTyped(text + take());
        }
        while (is(Tokenizer::TYPE_STRING))
            Tokenizer::ParseStringAppend(take(), &text);
        return text;
    }

    FirstFault m_fault;
    google::protobuf::io::ArrayInputStream m_stream;
    Tokenizer m_tokens;
};

} // namespace

bool looksLikePrototxt(std::string_view text)
{
    text = text.substr(0, 1 << 16);
    Words words(text);
    if (!words.is(Tokenizer::TYPE_IDENTIFIER) || text.find('\0') != std::string::npos)
        return false;
    while (!words.is(Tokenizer::TYPE_END)) {
        const std::string word = words.take();
        const bool hasColon = words.skip(":");
        if ((word == "layer" || word == "layers" || word == "net_param") && words.skip("{<"))
            return true;
        if (hasColon && (word == "base_lr" || word == "train_net" || word == "input_dim" ||
                         (word == "net" && words.is(Tokenizer::TYPE_STRING))))
            return true;
    }
    return false;
}

Value parsePrototxt(const std::string& text, google::protobuf::Message& message)
{
    FirstFault fault;
    TextFormat::Parser parser;
    parser.RecordErrorsTo(&fault);
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(deepest);
    if (!parser.ParseFromString(text, &message) || !fault.message.empty())
        throw Error(fault.message);
    return Words(text).fields(0);
}

Value::Array occurrences(const Value& field)
{
    return field.isArray() ? field.items() : Value::Array(field.isNull() ? 0 : 1, field);
}

std::string prototxt(const google::protobuf::Message& message)
{
    TextFormat::Printer printer;
    printer.SetPrintMessageFieldsInIndexOrder(true);
    std::string text;
    printer.PrintToString(message, &text);
    return text;
}

} // namespace netloom::caffe
