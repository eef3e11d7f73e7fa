#pragma once

#include "data/Description.h"
#include "data/Preprocessing.h"
#include "diagnosis/Facts.h"

namespace netloom {

struct Analysis;

/// A few samples of a source, and what a network makes of its fields.
struct DataPreview {
    enum class Use { Unread, Input, Target, Ignored, Structure };
    enum class Form { Rows, Images, Signals, Tokens };
    static constexpr std::int64_t mostColumns = 200;

    struct Column {
        std::string name;
        bool isTarget = false;
        bool holdsNumbers = true;
    };
    struct Token {
        std::string text;
        std::string tag;
        bool isUnknown = false;
        /// A network's tag, where that is another.
        std::string guess;
    };
    /// Holds the parts that go with the form.
    struct Sample {
        /// Its place in the source.
        std::int64_t number = 0;
        std::string label;
        std::vector<std::string> cells;
        /// Bytes by height, width and three colours.
        Tensor picture;
        /// Class numbers by height and width. Empty unless the target has one a pixel.
        Tensor mask;
        /// Floats by step and channel.
        Tensor signal;
        std::vector<Token> tokens;
        /// What a network made of it, and whether that differs from the label.
        std::string guess;
        bool isWrong = false;
        Tensor guessedMask;
        /// From 0 to 1, how much each place counted for the guess: by height and width, by step, or by an Input's
        /// column.
        Tensor heat;
    };

    /// Null if it cannot be read.
    std::shared_ptr<const Source> source;
    /// Why it cannot be read, or else why the network cannot take it.
    Message fault;
    /// One for each field.
    std::vector<Use> uses;
    /// The fields that the network reads and is better off without.
    std::vector<std::string> idle;

    /// Of the first target that holds classes.
    std::vector<ClassCount> classes;
    /// Only some of the samples were counted.
    bool classesAreSampled = false;
    /// A loss could weigh them.
    bool canBalance = false;

    Form form = Form::Rows;
    /// The samples are as the network gets them. Otherwise they are rows as the file has them.
    bool isCoded = false;
    bool isAugmented = false;
    std::vector<Column> columns;
    /// Those that a very wide sample has beyond `columns`.
    std::int64_t moreColumns = 0;
    std::vector<Sample> samples;
};

/// Gives the columns that stand for one field each the cells that the file has, in place of scaled ones.
void showAsStored(DataPreview& preview);

/// The fields that the model's losses name, whether those losses are sound or not.
std::vector<std::string> targetFields(const Analysis& analysis);

/// Keeps the sources that it has read, so that only another file or another way of reading it costs a read.
class Previewer {
public:
    /// `facts` must hold the source of `split`. Throws only LoadingStopped: any other failure is the preview's fault.
    DataPreview preview(const Model& model, const Facts& facts, const std::string& split,
                        const std::stop_token& stop = {});

private:
    struct Kept {
        std::string location;
        ReadOptions reading;
        std::vector<FileFact::Stamp> stamps;
        std::optional<Preprocessing> trained;
        std::shared_ptr<const Source> source;
    };

    std::shared_ptr<const Source> read(const Model& model, const Facts& facts, const std::string& split,
                                       const std::optional<Preprocessing>& trained, const std::stop_token& stop);

    Kept m_training;
    Kept m_other;
};

} // namespace netloom
