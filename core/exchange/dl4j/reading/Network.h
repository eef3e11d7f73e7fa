#pragma once

#include "exchange/Draft.h"
#include "exchange/dl4j/reading/Part.h"

namespace netloom::dl4j {

struct Vertex {
    std::string name;
    std::vector<std::string> inputs;
    /// A layer, or one of a graph's other vertices.
    Part part;
    bool isLayer = false;
    bool isFrozen = false;
    /// What a layer's input goes through first.
    Part preprocessor;
    /// What stands around a layer: the seed and, in old files, the learning rate's policy.
    Part surroundings;
};

/// Either kind of configuration as a graph. The configuration must outlive it.
struct Network {
    /// Throws an Error for a graph that has a cycle or a loose wire.
    Network(const Value& configuration, const Draft& draft);

    /// The vertices that take this one's result.
    const std::vector<const Vertex*>& consumersOf(const std::string& name) const;

    Part root;
    std::vector<std::string> inputs;
    /// In the order of their parameters in `coefficients.bin`, which has inputs first.
    std::deque<Vertex> vertices;
    std::vector<std::string> outputs;

private:
    void readChain();
    void readGraph(const Draft& draft);

    std::map<std::string, std::vector<const Vertex*>> m_consumers;
};

/// An input as far as the file tells.
struct InputGuess {
    /// 0 for a size that is unknown.
    Sizes sizes;
    bool channelsLast = false;
    bool holdsIndices = false;
    /// Its one axis is time, as for token ids.
    bool isSequence = false;
    /// Other sizes fit as well.
    bool isAmbiguous = false;
    /// No layer depends on its height or width, so those are usual ones.
    bool isFree = false;
};

InputGuess guessInput(const Network& network, std::size_t place);

} // namespace netloom::dl4j
