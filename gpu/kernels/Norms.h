#pragma once

#include "gpu/kernels/Step.h"
#include "gpu/kernels/Sums.h"

/// Batch, layer and group norms all standardise sets of elements. They differ in the sets, and so in how they sum.
namespace netloom::gpu::kernels {

struct Moments {
    float mean = 0;
    float inverseDeviation = 0;
    float variance = 0;
    float count = 0;
    /// For the backward pass: the means of the scaled gradient, and of its product with the standardised value.
    float throughMean = 0;
    float throughVariance = 0;
};

/// A norm's values and sets. The rows fall into blocks, the channels into groups, and each pair of those is a set.
struct Sets {
    In x;
    /// Both may be null.
    In weights;
    In biases;
    Array<Moments> moments;
    Mask mask;
    Index channels = 1;
    Index rowsPerBlock = 1;
    Index groupWidth = 1;
    double epsilon = 0;

    NL_DEVICE Index groups() const { return channels / groupWidth; }
    NL_DEVICE bool isReal(Index element) const { return mask.isReal(element / channels); }
    NL_DEVICE const Moments& momentsOf(Index element) const
    {
        return moments[element / channels / rowsPerBlock * groups() + element % channels / groupWidth];
    }
    NL_DEVICE float weight(Index element) const { return weights ? weights[element % channels] : 1; }
    NL_DEVICE float standardised(Index element) const
    {
        const Moments& set = momentsOf(element);
        return (x[element] - set.mean) * set.inverseDeviation;
    }
    NL_DEVICE Moments momentsFrom(double mean, double variance, double count) const
    {
        return {.mean = float(mean),
                .inverseDeviation = float(1 / sqrt(variance + epsilon)),
                .variance = float(variance),
                .count = float(count)};
    }

    NL_DEVICE double realRows(Index samples, const Team& team) const
    {
        return team.sum(samples, [&](Index sample) { return double(mask.positions(sample)); });
    }

    /// The sum of `term(element)` over the real members of a set.
    template <class Term>
    NL_DEVICE double sumOver(Index set, const Team& team, Term term) const
    {
        const Index start = set / groups() * rowsPerBlock * channels + set % groups() * groupWidth;
        return team.sum(rowsPerBlock * groupWidth, [&](Index member) {
            const Index element = start + member / groupWidth * channels + member % groupWidth;
            return isReal(element) ? double(term(element)) : 0.0;
        });
    }
};

/// For sets within one sample. One item a set.
struct MeasureSets {
    Sets sets;
    bool centred = true;

    NL_DEVICE void operator()(Index set, const Team& team) const
    {
        const double count = atLeast(sets.sumOver(set, team, [](Index) { return 1; }), 1);
        const auto mean =
            float(centred ? sets.sumOver(set, team, [&](Index element) { return sets.x[element]; }) / count : 0);
        const double squares = sets.sumOver(set, team, [&](Index element) {
            const double distance = sets.x[element] - mean;
            return distance * distance;
        });
        team.once([&] { sets.moments[set] = sets.momentsFrom(mean, squares / count, count); });
    }
};
NL_KERNEL(MeasureSets)

/// One item a set.
struct MeasureSetGradients {
    Sets sets;
    In dy;
    bool centred = true;

    NL_DEVICE void operator()(Index set, const Team& team) const
    {
        const auto passed = [&](Index element) { return dy[element] * sets.weight(element); };
        const double plain = centred ? sets.sumOver(set, team, passed) : 0;
        const double weighted =
            sets.sumOver(set, team, [&](Index element) { return passed(element) * sets.standardised(element); });
        team.once([&] {
            Moments& moments = sets.moments[set];
            moments.throughMean = float(plain / moments.count);
            moments.throughVariance = float(weighted / moments.count);
        });
    }
};
NL_KERNEL(MeasureSetGradients)

/// One item an element.
struct Normalise {
    Sets sets;
    Out y;

    NL_DEVICE void operator()(Index item) const
    {
        const float bias = sets.biases ? sets.biases[item % sets.channels] : 0;
        y[item] = sets.isReal(item) ? sets.standardised(item) * sets.weight(item) + bias : 0;
    }
};
NL_KERNEL(Normalise)

/// One item an element.
struct NormGradient {
    Sets sets;
    In dy;
    Out dx;

    NL_DEVICE void operator()(Index item) const
    {
        const Moments& set = sets.momentsOf(item);
        dx[item] =
            sets.isReal(item)
                ? (dy[item] * sets.weight(item) - set.throughMean - sets.standardised(item) * set.throughVariance) *
                      set.inverseDeviation
                : 0;
    }
};
NL_KERNEL(NormGradient)

/// The gradients of a norm's weight and bias.
struct NormTerm {
    Sets sets;
    In dy;

    NL_DEVICE Sums operator()(Index element) const
    {
        return sets.isReal(element) ? Sums{.first = dy[element] * sets.standardised(element), .second = dy[element]}
                                    : Sums();
    }
};
using NormSums = ColumnSums<NormTerm>;
NL_KERNEL(NormSums)

/// Measured from the first row, so that a large mean does not swamp the variance.
struct PowersTerm {
    Sets sets;

    NL_DEVICE Sums operator()(Index element) const
    {
        const double distance = sets.isReal(element) ? double(sets.x[element]) - sets.x[element % sets.channels] : 0;
        return {.first = distance, .second = distance * distance};
    }
};
using PowerSums = ColumnSums<PowersTerm>;
NL_KERNEL(PowerSums)

/// What one channel of a batch norm adds up over the ranks.
struct RankTerms {
    double rows = 0;
    double first = 0;
    double second = 0;
};

/// For a batch norm. One item a channel.
struct MeasureChannels {
    Sets sets;
    Partials powers;
    /// May be null.
    Array<RankTerms> forRanks;
    /// Where these are given, the powers are not read.
    In givenMeans;
    In givenVariances;
    Index samples = 1;

    NL_DEVICE void operator()(Index channel, const Team& team) const
    {
        const double count = sets.realRows(samples, team);
        const Sums sums = givenMeans ? Sums() : powers.total(channel, team);
        const double shift = sums.first / count;
        team.once([&] {
            sets.moments[channel] =
                givenMeans
                    ? sets.momentsFrom(givenMeans[channel], givenVariances[channel], count)
                    : sets.momentsFrom(sets.x[channel] + shift, atLeast(sums.second / count - shift * shift, 0), count);
            if (!forRanks)
                return;
            const double origin = sets.x[channel];
            forRanks[channel] = {.rows = count,
                                 .first = sums.first + count * origin,
                                 .second = sums.second + origin * (2 * sums.first + count * origin)};
        });
    }
};
NL_KERNEL(MeasureChannels)

/// Puts what all ranks have summed in place of this one's own. One item a channel.
struct AdoptRankTerms {
    Sets sets;
    Array<const RankTerms> terms;
    bool ofGradients = false;

    NL_DEVICE void operator()(Index channel) const
    {
        const RankTerms all = terms[channel];
        const double first = all.first / all.rows;
        const double second = all.second / all.rows;
        Moments& moments = sets.moments[channel];
        if (ofGradients) {
            moments.throughMean = float(first * sets.weight(channel));
            moments.throughVariance = float(second * sets.weight(channel));
        } else {
            moments = sets.momentsFrom(first, atLeast(second - first * first, 0), all.rows);
        }
    }
};
NL_KERNEL(AdoptRankTerms)

/// One item a channel. Any result may be null.
struct MeasureChannelGradients {
    Sets sets;
    Partials partials;
    Out dWeights;
    Out dBiases;
    Out meanShares;
    Out varianceShares;
    Array<RankTerms> forRanks;
    Index samples = 1;
    float momentum = 0;
    bool measured = true;

    NL_DEVICE void operator()(Index channel, const Team& team) const
    {
        const Sums sums = partials.total(channel, team);
        const double rows = forRanks ? sets.realRows(samples, team) : 0;
        team.once([&] {
            if (forRanks)
                forRanks[channel] = {.rows = rows, .first = sums.second, .second = sums.first};
            Moments& moments = sets.moments[channel];
            const double share = measured ? sets.weight(channel) / double(moments.count) : 0;
            moments.throughMean = float(share * sums.second);
            moments.throughVariance = float(share * sums.first);
            const auto give = [&](Out to, double value) {
                if (to)
                    to[channel] = float(value);
            };
            give(dWeights, sums.first);
            give(dBiases, sums.second);
            give(meanShares, momentum * moments.mean);
            give(varianceShares, momentum * moments.variance * (moments.count / atLeast(moments.count - 1, 1)));
        });
    }
};
NL_KERNEL(MeasureChannelGradients)

struct Response {
    In x;
    /// What each element is divided by, before the power.
    Out bases;
    Index channels = 1;
    Index size = 1;
    float alpha = 0;
    float beta = 0;
    float k = 1;

    /// The sum of `term(element)` over the channels from `below` under an element to `above` over it.
    template <class Term>
    NL_DEVICE float sumAround(Index element, Index below, Index above, Term term) const
    {
        const Index channel = element % channels;
        float sum = 0;
        for (Index other = atLeast(channel - below, 0); other <= atMost(channel + above, channels - 1); ++other)
            sum += term(element - channel + other);
        return sum;
    }
};

/// One item an element.
struct NormaliseResponse {
    Response of;
    Out y;

    NL_DEVICE void operator()(Index item) const
    {
        const float squares =
            of.sumAround(item, of.size / 2, (of.size - 1) / 2, [&](Index other) { return of.x[other] * of.x[other]; });
        const float base = of.k + of.alpha * squares / float(of.size);
        of.bases[item] = base;
        y[item] = of.x[item] * powf(base, -of.beta);
    }
};
NL_KERNEL(NormaliseResponse)

/// One item an element.
struct ResponseGradient {
    Response of;
    In y;
    In dy;
    Out dx;

    NL_DEVICE void operator()(Index item) const
    {
        const float through = of.sumAround(item, (of.size - 1) / 2, of.size / 2,
                                           [&](Index other) { return dy[other] * y[other] / of.bases[other]; });
        dx[item] =
            dy[item] * powf(of.bases[item], -of.beta) - 2 * of.alpha * of.beta / float(of.size) * of.x[item] * through;
    }
};
NL_KERNEL(ResponseGradient)

} // namespace netloom::gpu::kernels
