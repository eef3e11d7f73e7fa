#pragma once

#include "gpu/kernels/Step.h"

/// What lies between attention's matrix products.
namespace netloom::gpu::kernels {

/// Copies between (samples, steps, channels) and (samples, heads, steps, width), with zeros for the padding. One item
/// an element of the second.
struct MoveHeads {
    In from;
    Out to;
    bool splits = true;
    Mask mask;
    Index heads = 1;
    Index width = 1;
    Index channels = 1;

    NL_DEVICE void operator()(Index item) const
    {
        const Index step = item / width % mask.padded;
        const Index head = item / width / mask.padded % heads;
        const Index sample = item / width / mask.padded / heads;
        const Index joined = (sample * mask.padded + step) * channels + head * width + item % width;
        to[splits ? item : joined] = step < mask.steps(sample) ? from[splits ? joined : item] : 0;
    }
};
NL_KERNEL(MoveHeads)

/// Matrices of (samples, heads, queries, keys).
struct Shares {
    Mask queries;
    Mask keys;
    Index heads = 1;
    bool causal = false;
    Chance dropout;

    /// How many keys a row attends to.
    NL_DEVICE Index seenBy(Index row) const
    {
        const Index query = row % queries.padded;
        const Index sample = row / queries.padded / heads;
        if (query >= queries.steps(sample))
            return 0;
        return causal ? atMost(keys.steps(sample), query + 1) : keys.steps(sample);
    }
    NL_DEVICE Draws drawsOf(Index row) const
    {
        const Index matrix = row / queries.padded;
        return dropout.draws(matrix / heads).under(matrix % heads).under(row % queries.padded);
    }
};

/// Turns scores into shares in place, and gives those that dropout leaves. One item a row.
struct ShareScores {
    Shares shape;
    Out scores;
    Out kept;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index start = row * shape.keys.padded;
        const Index seen = shape.seenBy(row);
        const Normaliser normaliser(scores + start, seen, team);
        const Draws draws = shape.drawsOf(row);
        team.each(shape.keys.padded, [&](Index key) {
            const float share = key < seen ? normaliser.share(scores[start + key]) : 0;
            scores[start + key] = share;
            kept[start + key] = share * shape.dropout.survival(draws, key);
        });
    }
};
NL_KERNEL(ShareScores)

/// Turns the kept shares' gradient into the scores' in place, and gives the kept shares again. One item a row.
struct ScoreGradients {
    Shares shape;
    In shares;
    Out gradients;
    Out kept;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index start = row * shape.keys.padded;
        const Draws draws = shape.drawsOf(row);
        const auto ofShare = [&](Index key) { return gradients[start + key] * shape.dropout.survival(draws, key); };
        const float mean = team.sum(shape.keys.padded, [&](Index key) { return shares[start + key] * ofShare(key); });
        team.each(shape.keys.padded, [&](Index key) {
            gradients[start + key] = shares[start + key] * (ofShare(key) - mean);
            kept[start + key] = shares[start + key] * shape.dropout.survival(draws, key);
        });
    }
};
NL_KERNEL(ScoreGradients)

} // namespace netloom::gpu::kernels
