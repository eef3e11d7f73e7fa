#pragma once

#include "analysis/Analysis.h"
#include "exchange/Export.h"
#include "exchange/caffe/Prototxt.h"

#include <algorithm>
#include <set>

namespace netloom::caffe {

/// A result as a blob. It keeps whatever order its last layer left it in, until another needs a different one.
struct Held {
    std::string blob;
    /// The blob's axes after the batch. Those of size 1 may be missing, or spare ones with letters that are no roles.
    std::string axes;
    Shape shape;

    Sizes sizes() const;
    /// Caffe's number for it.
    int axis(char role) const { return int(axes.find(role)) + 1; }
    Held in(const wire::Layer& layer) const { return {layer.top(0), axes, shape}; }
};

/// What lasts through the writing of a net.
struct Writing {
    /// An array of the `.caffemodel`. With no parameter, it holds ones.
    struct Stored {
        wire::Layer* layer = nullptr;
        std::string parameter;
        Sizes sizes;
    };

    explicit Writing(const ExportSubject& exported);
    std::string freeName(const std::string& wish);
    /// The same note is kept once.
    void note(const Message& message);

    const ExportSubject& subject;
    /// Every layer, whether for running or for training.
    wire::Net net;
    /// By layer.
    std::vector<Held> results;
    std::vector<Stored> stored;
    /// The solver's, which each parameter's `decay_mult` is a share of.
    double weightDecay = 0;
    std::set<std::string> names;
    /// The targets that have an Input layer, by field and sizes.
    std::map<std::pair<std::string, Sizes>, std::string> targets;
    std::vector<Message> notes;
};

/// What the writer of one layer sees. A layer that it adds is called as ours is, and then `suffix`.
struct Place {
    Writing& writing;
    LayerIndex index = none;
    const AnalysedLayer& layer;
    /// The layer's own name has been given out.
    bool isNamed = false;

    const Value& operator[](std::string_view key) const { return layer.settings()[key]; }
    const Held& input(std::size_t port = 0) const { return writing.results[layer.inputs[port]]; }
    const Shape& shape() const { return *layer.shape; }
    /// The first op of this kind that the layer lowers to.
    template <class Kind>
    const Kind& op() const
    {
        const auto isIt = [&](const Op& one) { return one.layer == index && std::holds_alternative<Kind>(one.kind); };
        return std::get<Kind>(std::ranges::find_if(writing.subject.analysis.graph.ops, isIt)->kind);
    }
    /// Throws an ExportRefused. `what` is a phrase, or a setting as it is typed.
    [[noreturn]] void refuse(const Message& what) const;
    [[noreturn]] void refuseSetting(std::string_view key) const;
    void noteLeftOut(std::string_view setting) const;
    void noteBeyondOpenCv() const;

    wire::Layer& add(const std::string& type, const std::vector<std::string>& bottoms, const std::string& suffix = "");
    wire::Layer& addInPlace(const std::string& type, const std::string& blob, const std::string& suffix);
    /// Gives `to` its next array, with its `param`, and fills in `filler` if there is one. Says whether we have that
    /// part. The array gets axes of size 1 at its end until it has `rank`.
    bool addParameter(wire::Layer& to, const std::string& part, wire::Filler* filler = nullptr, std::size_t rank = 0);
    /// The same for weights that are all 1, and stay so.
    void addOnes(wire::Layer& to, const Sizes& sizes);
    bool isShared() const;

    /// With exactly these axes. Refuses if that would lose one.
    Held arranged(const Held& held, const std::string& axes);
    Held channelsFirst(const Held& held);
    Held reshaped(const Held& held, const Shape& shape, const std::string& suffix);
    Held permuted(const Held& held, const std::string& axes);
    /// The parts between these places, which rise from 0 to the size.
    std::vector<Held> cut(const Held& held, char role, const Sizes& places, const std::string& suffix);
    Held sliced(const Held& held, char role, std::int64_t start, std::int64_t stop, const std::string& suffix = "_cut");
    /// The parts must have the same axes.
    Held concatenated(const std::vector<Held>& parts, char role, const std::string& suffix);
    Held scaled(const Held& held, double factor, double shift, const std::string& suffix);
    Held combined(const std::vector<Held>& parts, wire::Eltwise::Operation operation, const std::string& suffix,
                  const std::vector<double>& factors = {});
};

/// By our type.
using Writers = std::map<std::string, Held (*)(Place& place)>;
Writers windowWriters();
Writers pointwiseWriters();
Writers shapeWriters();

/// Applies the function that `activation` names, unless that is `none`.
Held activated(Place& place, const Held& held);
wire::Layer& addInput(Writing& writing, const std::string& name, const Sizes& sizes);
/// The model's own weight decay, or without one the largest that a layer has.
double weightDecayOf(const ExportSubject& subject);
/// The text of a solver for the net in this file.
std::string solverText(Writing& writing, const std::string& netFile);

} // namespace netloom::caffe
