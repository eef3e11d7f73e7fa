#include "layers/Expression.h"

#include "analysis/Analysis.h"
#include "graph/Edits.h"
#include "support/BackendSuite.h"
#include "support/Networks.h"
#include "support/RandomEdits.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

Model withFormula(const std::string& text)
{
    static const Model model = modelOf(R"({"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"},
        {"name": "y", "type": "Input", "shape": [3]}, {"name": "f", "type": "Formula", "inputs": ["x", "y"]})");
    return setByPath(model, "layers.f.expression", text);
}

std::string repeated(const std::string& part, int times)
{
    std::string text;
    while (times-- > 0)
        text += part;
    return text;
}

TEST(Expressions, HaveThePrecedenceOfMathematics)
{
    for (const auto& [text, value] : {std::pair("-2^2", -4.0),
                                      {"2^3^2", 512},
                                      {"2^-1", 0.5},
                                      {"8/4/2", 1},
                                      {"8-4-2", 2},
                                      {"1+2*3^2", 19},
                                      {"2*-3", -6},
                                      {"max(1, 5e-1, .25)", 1}})
        EXPECT_EQ(expression::parse(text).terms.at(0).number, value) << text;
}

TEST(Expressions, AMistakeHasItsColumnAndOftenACure)
{
    struct Case {
        const char* text;
        int column;
        const char* mended = "";
    };
    for (const auto& [text, column, mended] : {Case{"a + sigmod(b)", 5, "a + sigmoid(b)"},
                                               {"a ** 2", 3, "a ^ 2"},
                                               {"a × b", 3, "a * b"},
                                               {"(a + b", 1},
                                               {"a + b)", 6, "a + b"},
                                               {"a +", 4},
                                               {"2 a", 3},
                                               {"a + c", 5},
                                               {"sum(a, HW)", 8, "sum(a, \"HW\")"},
                                               {"b + sum(a, \"H\")", 5},
                                               {"a / (1 - 1)", 3},
                                               {"1e99 * a", 1}}) {
        const Analysis analysis = analyse(withFormula(text));
        ASSERT_FALSE(analysis.problems.empty()) << text;
        const Problem& problem = analysis.problems.front();
        EXPECT_EQ(problem.code, code::badFormula) << text;
        EXPECT_EQ(problem.span.first + 1, column) << text;
        EXPECT_EQ(expression::parse(text).mistake.value_or(expression::Mistake()).mended, mended);
    }
}

TEST(Expressions, HaveLimitsOfLengthAndDepth)
{
    const auto nested = [](int depth) { return repeated("(", depth) + "a" + repeated(")", depth); };
    EXPECT_FALSE(expression::parse(nested(50)).mistake);
    EXPECT_TRUE(expression::parse(nested(51)).mistake);
    EXPECT_FALSE(analyse(withFormula(repeated("a+", 999) + "a ")).hasErrors());
    for (const char* part : {"a+", "(", "-", "a^", "exp("})
        EXPECT_TRUE(expression::parse(repeated(part, 100'000) + "a").mistake) << part;
}

TEST(Expressions, ABinaryLossScoresLogitsAndTheirSigmoidAlike)
{
    const Model logits =
        chainOf(R"~({"name": "x", "type": "Input", "shape": [4]}, {"name": "d", "type": "Dense", "units": 1},
        {"name": "loss", "type": "FormulaLoss", "expression": "(a - b)^2", "target_type": "binary"})~");
    const auto right = [](const Model& model) {
        Engine engine(graphOf(model), exact());
        return engine.score(batchOfStep(engine.graph(), 0, 101)).heads.at(0).correct;
    };
    EXPECT_EQ(right(setByPath(logits, "layers.d.activation", "sigmoid")), right(logits));
}

/// `./run test full` runs this under the sanitizers too.
TEST(Expressions, FuzzedTextGivesAMistakeWithinItOrOpsThatRun)
{
    const std::vector<std::string> seeds{"a * sigmoid(b) - 2^a / max(a, b, 0.5)", "mean(a, \"T\") + noise(b)",
                                         "-sum(b * log_softmax(a))", "leaky_relu(a, 0.2)^2"};
    const std::vector<std::string> parts{"a",    "b",    "z",     "(",  ")", ",",    "\"",       "+",   "-",
                                         "*",    "/",    "^",     "1",  "e", ".",    "0",        " ",   "exp(",
                                         "sum(", "min(", "\"C\"", "pi", "é", "\xff", "\xf0\x9f", {'\0'}};
    RandomEdits random(1);
    int sound = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text = seeds[random.below(seeds.size())];
        for (std::size_t edits = 1 + random.below(4); edits > 0; --edits)
            text.replace(random.below(text.size() + 1), random.below(3), parts[random.below(parts.size())]);
        Analysis analysis = analyse(withFormula(text));
        for (const Problem& problem : analysis.problems)
            ASSERT_LE(problem.span.first, std::ssize(text)) << text;
        if (analysis.hasErrors())
            continue;
        ++sound;
        const Batch batch = batchOfStep(analysis.graph, 0, 2);
        Engine engine(std::move(analysis.graph), exact());
        ASSERT_EQ(engine.predict(batch).at(0).values.sizes().front(), 2) << text;
    }
    EXPECT_GT(sound, 200);
}

} // namespace
} // namespace netloom::test
