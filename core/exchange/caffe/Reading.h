#pragma once

#include "exchange/caffe/Wiring.h"

namespace netloom::caffe {

/// What lasts through the reading of a net.
struct Reading {
    const ForeignFile& file;
    Draft& draft;
    const Sources& sources;
    const Wiring& wiring;
    /// Whether the net is meant for training, and not just for running with weights from elsewhere.
    bool trains = false;
    std::int64_t batchSize = 0;
    /// In the training data, where that has been read.
    std::int64_t samples = 0;
    /// The layer that first used each list of named parameters, and each such name.
    std::map<std::string, std::string> owners;
    std::map<std::string, std::string> firstUsers;
};

/// What the reader of one layer sees.
struct Site {
    Reading& reading;
    Draft& draft;
    Step& step;
    const wire::Layer& layer;
    /// The step whose result it gives: the last that it has taken in.
    Step* last = &step;

    Term input(std::size_t port = 0) const { return port < step.bottoms.size() ? step.bottoms[port]->term : Term(); }
    /// The one step that reads the result so far, if that has no other use.
    Step* follower() const;
    const wire::Layer& absorb(Step& next);

    /// A layer called as the step is, and then `suffix`. `axes` is the guess for its result, if not its first input's.
    Term add(const std::string& type, const std::vector<Term>& inputs, const Value& attributes = Value::object(),
             const std::string& suffix = "", const std::string& axes = "") const;
    /// The same numbers with other roles, since Caffe knows an axis by its place alone.
    Term renamed(const Term& term, const std::string& axes) const;
    /// The same so that the axis with this role is C.
    Term withChannelsAt(const Term& term, char role) const;
    /// factor · x + shift, as a frozen Scale. It needs `isScalable`.
    Term scaled(const Term& term, double factor, double shift, const std::string& suffix) const;
};

bool isScalable(const Term& term);
/// The roles that Caffe's own layers see in so many axes. Empty if there are too many, or none.
std::string usualAxes(std::size_t rank);
Tensor filled(std::int64_t count, float value);

/// An empty `layer` is the whole model.
void noteLeftOut(Draft& draft, const std::string& layer, const std::string& setting);
void noteNearest(Draft& draft, const std::string& layer, const std::string& setting, const std::string& nearest);

/// A reader gives nothing, and adds nothing, if the layer's settings have no counterpart.
using Result = std::optional<Term>;
struct Reader {
    Result (*read)(Site& site) = nullptr;
    std::size_t mostBottoms = 1;
};

/// By Caffe's type.
using Readers = std::map<std::string, Reader>;
Readers learnedReaders();
Readers pointwiseReaders();
Readers shapeReaders();
Readers lossReaders();

/// Our name for the layer's function, if it is one of our activations. Otherwise empty.
std::string activationOf(const wire::Layer& layer);
/// For a `leaky_relu`. Otherwise null.
Value slopeOf(const wire::Layer& layer);
/// For a step without bottoms: adds an Input for each top that is more than a target.
void readData(Site& site);
Value optimizerOf(const wire::Solver& solver);
/// Sets the batch size and what the solver says.
void readTraining(Reading& reading);

} // namespace netloom::caffe
