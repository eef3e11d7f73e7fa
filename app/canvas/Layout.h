#pragma once

#include "document/Editing.h"

/// Where nodes go. Flow runs left to right and wraps like text, or straight down.
namespace netloom::gui {

enum class Direction { Right, Down };

Direction directionOf(const Graph& graph);
/// For the root, or for the block of that name.
Model withDirection(Model model, const std::string& block, Direction direction);

using Positions = std::map<LayerId, Position>;

/// A node's place before wrapping. The longest path has lane 0.
struct Slot {
    int rank = 0;
    int lane = 0;
};

/// One for each layer of an analysis.
using Ranking = std::vector<Slot>;

/// Quick, but makes no effort to keep wires from crossing.
Ranking simpleRanking(const AnalysedLayers& analysis);
/// The input for `dot -Tplain`.
std::string dotSource(const AnalysedLayers& analysis);
/// Nothing if the output lacks a layer.
std::optional<Ranking> dotRanking(const AnalysedLayers& analysis, const std::string& output);

/// Rows of even length that fit `width`, where they can: a row never ends inside a skip.
Positions wrapRanks(const AnalysedLayers& analysis, const Ranking& ranking, double width);

/// One column, with branches beside it.
Positions stackRanks(const AnalysedLayers& analysis, const Ranking& ranking);

/// Puts each layer that has no position next to its input, and shifts the layers after it to make room.
Positions placeNewLayers(const Graph& graph, const AnalysedLayers& analysis, double width);

} // namespace netloom::gui
