#pragma once

#include "judging/Answers.h"
#include "judging/Heat.h"
#include "judging/ScoredData.h"
#include "training/Preview.h"

namespace netloom {

/// Trained weights and some data, to be asked about. Use it from one thread. It throws Errors, and LoadingStopped.
class Judge {
public:
    enum class Targets { Required, IfThere };

    /// Opens a run folder, or a model file that has `weights`.
    Judge(const std::filesystem::path& runOrModel, InferenceOptions options, Targets targets = Targets::Required,
          const std::stop_token& stop = {});

    const Model& model() const { return m_trained.model; }
    std::int64_t size() const { return m_data->samples.size(); }
    bool hasTargets() const { return m_data->options.unread.empty(); }
    bool hasFeatureMaps() const { return netloom::hasFeatureMaps(m_engine->graph()); }

    /// It needs targets.
    Results results(const std::stop_token& stop = {});
    /// Some samples, with what the network makes of them.
    DataPreview show(std::span<const std::int64_t> samples, HeatKind heat = HeatKind::None);

private:
    std::optional<ScoredData> withoutTargets(const OpGraph& graph, const std::stop_token& stop) const;
    bool continuesSentence(std::int64_t sample) const;
    void addGuess(DataPreview::Sample& sample, const Answer& answer) const;

    InferenceOptions m_options;
    Trained m_trained;
    std::optional<ScoredData> m_data;
    std::optional<Question> m_question;
    std::optional<Engine> m_engine;
    /// On the host, for heat.
    std::optional<Engine> m_explainer;
};

/// The scores alone.
Scores evaluate(const std::filesystem::path& runOrModel, const InferenceOptions& options);

} // namespace netloom
