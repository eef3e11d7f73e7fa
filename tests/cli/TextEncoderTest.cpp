#include "cli/CommandLine.h"

#include <algorithm>

namespace netloom::test {
namespace {

/// An encoder in miniature, which takes six pieces between its two marks.
class TextEncoder : public CommandLine {
protected:
    TextEncoder()
    {
        folder.write("pieces/vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nAda \r\nLove\n##lace\nwrote\nnotes\n.\n");
        const std::string start = R"({"netloom": 1, "layers": [
            {"name": "pieces", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
            {"name": "words", "type": "Embedding", "inputs": ["pieces"], "vocabulary": 10, "width": 8},
            {"name": "places", "type": "PositionalEncoding", "inputs": ["words"], "kind": "learned", "length": 8, "init": "zeros", "frozen": true},)";
        const std::string end = R"({"name": "logits", "type": "Dense", "inputs": ["picked"], "units": 3},
            {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}],
            "data": {"tokenizer": "wordpiece", "vocabulary": "pieces", "max_pieces": 8, "validation_fraction": 0},
            "training": {"epochs": 80, "optimizer": {"type": "adam", "learning_rate": 0.03}}})";
        folder.write("tagger",
                     start + R"({"name": "starts", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
            {"name": "picked", "type": "Gather", "inputs": ["places", "starts"]},)" +
                         end);
        folder.write("classifier",
                     start + R"({"name": "picked", "type": "GlobalAvgPool", "inputs": ["places"]},)" + end);
        folder.write("short.conll", "Ada B-PER\nLovelace I-PER\nwrote O\n. O\n\nnotes O\nAda B-PER\nLovelace I-PER\n");
    }

    /// The cells of the first `count` columns, with a bar after each row.
    std::string columnsOf(const std::string& file, int count) const
    {
        std::string cells;
        int column = 0;
        for (const char letter : read(file)) {
            column = letter == '\n' ? 0 : column + (letter == ',' ? 1 : 0);
            if (column < count)
                cells += letter == '\n' ? '|' : letter;
        }
        return cells;
    }
};

TEST_F(TextEncoder, RawTextIsTaggedByWordWithoutTheVocabularysFolder)
{
    succeed("train tagger --data short.conll --out run");
    std::filesystem::remove_all(folder / "pieces");
    folder.write("raw.txt", "Ada Lovelace wrote notes.\n");
    succeed("predict run --data raw.txt --out tags.csv");
    EXPECT_EQ(columnsOf("tags.csv", 4),
              "sequence,time,token,prediction|0,0,Ada,B-PER|0,1,Lovelace,I-PER|0,2,wrote,O|0,3,notes,O|0,4,.,O|");
    succeed("export run --format onnx --out net.onnx");
    EXPECT_TRUE(contains(read("net_vocab.txt"), "##lace"));
}

TEST_F(TextEncoder, ALongSentenceIsTaggedInPartsAndComesBackWhole)
{
    succeed("train tagger --data short.conll --out run");
    // The cut falls inside the name.
    folder.write("long.conll", "wrote O\nnotes O\n. O\nAda B-PER\nLovelace I-PER\nwrote O\n. O\n\nAda B-PER\n");
    EXPECT_TRUE(contains(succeed("predict run --data long.conll --out tags.csv").errors, "tagged in parts"));
    EXPECT_EQ(columnsOf("tags.csv", 4), "sequence,time,token,prediction|0,0,wrote,O|0,1,notes,O|0,2,.,O|0,3,Ada,B-PER|"
                                        "0,4,Lovelace,I-PER|0,5,wrote,O|0,6,.,O|1,0,Ada,B-PER|");

    folder.write("wrong.conll", "wrote O\nnotes O\n. O\nAda B-PER\nLovelace O\nwrote O\n. O\n\nAda B-PER\n");
    const Value scores = succeed("evaluate run --data wrong.conll --json").json();
    EXPECT_EQ(scores["samples"].integer(), 2);
    EXPECT_EQ(scores["entity_f1"].number(), 0.5);
}

TEST_F(TextEncoder, ATextThatIsCutIsReported)
{
    folder.write("texts.csv",
                 "text,label\nAda Lovelace wrote notes. Ada wrote.,a\nnotes wrote notes,b\nAda wrote notes.,c\n");
    EXPECT_TRUE(contains(succeed("train classifier --data texts.csv --out run").errors, "1 text"));
    const Outcome scored = succeed("evaluate run --data texts.csv --json");
    EXPECT_TRUE(contains(scored.errors, "1 text"));
    EXPECT_EQ(scored.json()["accuracy"].number(), 1);
}

TEST_F(TextEncoder, AnotherVocabularyIsRefused)
{
    succeed("train tagger --data short.conll --epochs 1 --out run");
    folder.write("run/vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nLove\nAda\n");
    expectRefusal("predict run --data short.conll --out tags.csv", {"vocabulary"});
    folder.write("pieces/vocab.txt", "no\nmarks\n");
    expectRefusal("check tagger --data short.conll", {"vocab.txt"});
}

} // namespace
} // namespace netloom::test
