#include "base/Text.h"
#include "cli/Command.h"
#include "cli/Output.h"
#include "diagnosis/Explanations.h"

namespace netloom::cli {
namespace {

Value explanationValue(const Explanation& explanation)
{
    return Value::object({{"code", explanation.code},
                          {"title", explanation.title.english()},
                          {"meaning", explanation.meaning.english()},
                          {"remedy", explanation.remedy.english()}});
}

std::vector<std::string> allCodes()
{
    std::vector<std::string> codes;
    for (const Explanation& explanation : explanations())
        codes.emplace_back(explanation.code);
    return codes;
}

class Explain : public Command {
public:
    void declare(Options& options) override
    {
        options.text("CODE", m_code, "A problem's code, such as no-room. With none, all are listed");
        options.suggest("CODE", allCodes());
    }

    Exit run() override
    {
        if (m_code.empty()) {
            list();
            return Exit::Done;
        }
        const Explanation* found = explanationOf(m_code);
        if (!found) {
            const auto nearest = nearestName(m_code, allCodes());
            printMessage("netloom: No problem has the code " + m_code + ". " +
                         (nearest ? "Did you mean " + *nearest + "?" : "`netloom explain` lists them."));
            return Exit::WrongUsage;
        }
        if (json)
            printJson(explanationValue(*found));
        else
            printResult(m_code + ": " + found->title.english() + "\n\n" + found->meaning.english() + "\n\n" +
                        found->remedy.english());
        return Exit::Done;
    }

private:
    void list() const
    {
        Value all = Value::array();
        std::vector<std::vector<std::string>> rows;
        for (const Explanation& explanation : explanations()) {
            all.append(explanationValue(explanation));
            rows.push_back({std::string(explanation.code), explanation.title.english()});
        }
        if (json)
            printJson(Value::object({{"codes", std::move(all)}}));
        else
            printTable(rows, "ll");
    }

    std::string m_code;
};

} // namespace

CommandEntry explainCommand()
{
    return {.name = "explain", .help = "Say what a problem's code means", .command = std::make_unique<Explain>()};
}

} // namespace netloom::cli
