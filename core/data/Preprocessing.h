#pragma once

#include "base/Value.h"
#include "data/Options.h"

#include <optional>

namespace netloom {

/// How one array or column becomes a network's numbers.
struct FieldCoding {
    std::string field;
    /// A number goes in as (x − mean) / deviation.
    double mean = 0;
    double deviation = 1;
    /// A text column is one-hot over this many values; 0 for numbers.
    std::int64_t slots = 0;
    /// The text of each slot. A text that the training split never showed has none, and gives zeros.
    std::vector<std::string> categories;
    /// What a missing number counts as, if not as the mean.
    std::optional<double> fill;
    bool isDate = false;
    std::string unit;
    /// Its texts become the ids of a `Vocabulary` of these words.
    bool asWords = false;
    std::vector<std::string> words;
    /// Or, if this is its fingerprint, those of a WordPiece.
    std::string pieces;

    bool operator==(const FieldCoding&) const = default;
};

/// How one feed is filled.
struct FeedCoding {
    /// The path of the layer that asks.
    std::string layer;
    /// Side by side, in this order.
    std::vector<FieldCoding> fields;
    /// The columns have one mean and deviation between them, as pixels need.
    bool sharedScale = false;
    /// For class numbers, their names. The network may have more classes than are named.
    std::vector<std::string> classes;
    /// Labels are looked up in `classes` even where they are numbers.
    bool labelsAreNames = false;
    /// Its field held image files.
    bool fromImages = false;

    /// The data's units in one unit of the network's, to report a table's RMSE. 1 where there is no single factor.
    double unitScale() const;
    /// Its name, or else its number.
    std::string className(std::int64_t number) const
    {
        return number < std::ssize(classes) ? classes[number] : std::to_string(number);
    }

    bool operator==(const FeedCoding&) const = default;
};

/// All that was learned from the training data, so that any other file is read the same way.
struct Preprocessing {
    bool fromTable = false;
    /// The table had a row a step.
    bool fromSequences = false;
    /// The table's columns in file order, for one that comes with no header.
    std::vector<std::string> columns;
    Habits habits;
    /// One for each feed, in the feeds' order.
    std::vector<FeedCoding> feeds;

    const FeedCoding* find(std::string_view layer) const;

    Value toValue() const;
    /// Throws an Error that names `source` if the value is not one that `toValue` gives.
    static Preprocessing fromValue(const Value& value, std::string_view source);

    bool operator==(const Preprocessing&) const = default;
};

/// The texts of a list.
std::vector<std::string> textsOf(const Value& list);

} // namespace netloom
