#pragma once

#include "storage/Events.h"

#include <map>

namespace netloom {

/// How trained weights did on some data. All but `scores` is about the first loss. Samples go by their place in that
/// data.
struct Results {
    enum class Task {
        Classes, ///< One class at each position. A single logit chooses between two.
        Labels,  ///< A yes or no for each channel.
        Values,
    };
    struct Point {
        double x = 0;
        double y = 0;
    };
    /// A share whose divisor is 0 counts as 0.
    struct Class {
        std::string name;
        /// The positions that truly have it.
        std::int64_t support = 0;
        double precision = 0;
        double recall = 0;
        double f1 = 0;
        double iou = 0;
        /// It is the truth or the guess somewhere. Means leave the others out.
        bool occurs = false;
        /// Of this class against the rest, if both occur: the area under `roc`, and the average precision.
        std::optional<double> auc;
        std::optional<double> averagePrecision;
        /// Thinned out: true against false positive rate, and precision against recall.
        std::vector<Point> roc;
        std::vector<Point> precisionRecall;
    };
    struct Cell {
        std::int64_t count = 0;
        /// The first few that have a position in it.
        std::vector<std::int64_t> samples;
    };
    struct Fit {
        double truth = 0;
        double guess = 0;
        std::int64_t sample = 0;
    };

    Scores scores;
    Task task = Task::Classes;

    std::vector<Class> classes;
    /// By true and by guessed class. Empty cells are left out.
    std::map<std::pair<int, int>, Cell> confusion;
    double macroF1 = 0;
    /// Where there is a class for each pixel.
    std::optional<double> meanIou;
    /// There were too many positions, so curves and their areas come from an even share of them.
    bool curvesAreSampled = false;

    /// In the data's own units. R² is the mean over the outputs that vary.
    std::optional<double> meanAbsoluteError;
    std::optional<double> r2;
    /// An even share of the values.
    std::vector<Fit> fits;

    /// The samples with a mistake whose loss is highest, the worst first.
    std::vector<std::int64_t> worst;
};

/// The results as `evaluate --json` prints them.
Value resultsValue(const Results& results);

} // namespace netloom
