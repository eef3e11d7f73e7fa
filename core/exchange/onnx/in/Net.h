#pragma once

#include "exchange/Import.h"
#include "exchange/onnx/in/Functions.h"

#include <deque>

namespace netloom::onnx::in {

using StageId = int;

/// A layer of the network in the making. Many are made on trial, and only those that an output needs are kept.
struct Stage {
    std::string type;
    std::vector<StageId> inputs;
    Value attributes = Value::object();
    /// A varying length has the size that stands in for it.
    Shape shape;
    std::map<std::string, Constant> weights;
    std::string name;
    bool varies = false;
    /// An Input that the file declares as integers.
    bool holdsIntegers = false;
    /// Nothing is known of its shape.
    bool isBlind = false;
    /// An Attention whose output projection changes nothing yet.
    bool handsOn = false;
    /// A placeholder that only works out sizes from an unknown shape, which no layer needs.
    bool isSize = false;
    /// Then `type` is ONNX's, and `attributes` are its settings.
    bool isPlaceholder = false;
    /// What it makes of its inputs, if it works value by value.
    Formula formula;
    /// The same as a Formula layer has it, for a placeholder that is recognised as no other layer.
    std::string expression;
    /// The single numbers that it works with: a formula's operands, or what a Pad fills in.
    std::vector<double> scalars;
    /// The roles that it takes the mean over, if that is all it does.
    std::string meanOver;
    /// The inputs whose axes reach it under their own roles, as bits.
    std::uint64_t openInputs = 0;
    std::vector<std::pair<ImportNote::Kind, Message>> notes;

    bool is(std::string_view other) const { return !isPlaceholder && type == other; }
    bool isRecurrent() const { return is("LSTM") || is("GRU") || is("RNN"); }
};

/// Stands beside the roles, for the batch.
inline constexpr char batchRole = 'N';
/// For an axis of size 1 that a layer does without.
inline constexpr char noRole = '-';

/// The role that a layer would like an axis of an input to have.
struct Wish {
    std::uint64_t inputs = 0;
    char has = 0;
    char wanted = 0;
    /// It only has to agree with another value, whose roles may be guesses too.
    bool isWeak = false;
};

struct Net {
    std::deque<Stage> stages;
    std::vector<StageId> outputs;
    std::vector<Wish> wishes;
    /// The size that the batch has in the file, or that stands in for it.
    std::int64_t batch = 1;
    /// For the stages that are added next.
    std::string nameInHand;

    Stage& operator[](StageId id) { return stages.at(id); }
    const Stage& operator[](StageId id) const { return stages.at(id); }
    /// Fills in what follows from its inputs. Without a shape, it has that of the first.
    StageId add(Stage stage);
    /// For each stage, how many outputs and needed stages take it.
    std::vector<int> uses() const;

private:
    /// Changes of shape that have been made, so that none is made twice.
    std::map<std::string, StageId> m_rearrangements;
};

/// Joins stages into the layers that a person would have drawn.
void tidy(Net& net);

/// If a stage and the steps before it amount to an activation or a norm, a stage that is one. Otherwise itself.
StageId recognised(Net& net, StageId stage);
/// The earliest stage whose values this one hands on unchanged, as long as they are indices below `count`.
StageId indicesBehind(const Net& net, StageId stage, std::int64_t count);

/// The note for something that is only close to the original.
std::pair<ImportNote::Kind, Message> approximation(std::string_view setting);

} // namespace netloom::onnx::in
