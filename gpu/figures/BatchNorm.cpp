#include "gpu/figures/Trial.h"

#include <algorithm>

namespace netloom::gpu::figures {
namespace {

class BatchNorm {
public:
    explicit BatchNorm(Trial& trial)
        : m_trial(trial), m_mode(trial.choice<cudnnBatchNormMode_t>(
                              "mode", {{"SPATIAL", CUDNN_BATCHNORM_SPATIAL},
                                       {"SPATIAL_PERSISTENT", CUDNN_BATCHNORM_SPATIAL_PERSISTENT}})),
          m_epsilon(trial.number("epsilon")), m_parameters(NL_DESCRIPTOR(trial, Tensor))
    {
        for (const char* name : {"x", "y", "z", "dx", "dy", "dz"})
            m_operands[name] = trial.tensor(name, trial.axes("x"));
        for (const char* name :
             {"scale", "bias", "dscale", "dbias", "runningMean", "runningVar", "savedMean", "savedInvVariance"})
            m_operands[name] = trial.perChannel(name, m_operands.at("x"));
        m_data = m_operands.at("x").descriptor;
        NL_CALL(trial, cudnnDeriveBNTensorDescriptor, m_parameters, m_data, m_mode);
    }

    void runPlain()
    {
        const auto& [alpha, beta] = overwrite;
        NL_CUDNN(m_trial, cudnnBatchNormalizationForwardTraining, m_mode, &alpha, &beta, m_data, at("x"), m_data,
                 at("y"), m_parameters, at("scale"), at("bias"), m_trial.number("factor"), at("runningMean"),
                 at("runningVar"), m_epsilon, at("savedMean"), at("savedInvVariance"));
        NL_CUDNN(m_trial, cudnnBatchNormalizationBackward, m_mode, &alpha, &beta, &alpha, &beta, m_data, at("x"),
                 m_data, at("dy"), m_data, at("dx"), m_parameters, at("scale"), at("dscale"), at("dbias"), m_epsilon,
                 at("savedMean"), at("savedInvVariance"));
    }

    void runFused()
    {
        const auto& [alpha, beta] = overwrite;
        const auto ops =
            m_trial.choice<cudnnBatchNormOps_t>("ops", {{"BN_ACTIVATION", CUDNN_BATCHNORM_OPS_BN_ACTIVATION},
                                                        {"BN_ADD_ACTIVATION", CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION}});
        const bool adds = ops == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
        cudnnTensorDescriptor_t added = adds ? m_data : nullptr;
        cudnnActivationDescriptor_t relu = m_trial.activation(CUDNN_ACTIVATION_RELU);
        std::size_t forwardBytes = 0;
        std::size_t backwardBytes = 0;
        std::size_t reserveBytes = 0;
        NL_CUDNN(m_trial, cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize, m_mode, ops, m_data, added, m_data,
                 m_parameters, relu, &forwardBytes);
        NL_CUDNN(m_trial, cudnnGetBatchNormalizationBackwardExWorkspaceSize, m_mode, ops, m_data, m_data, m_data, added,
                 m_data, m_parameters, relu, &backwardBytes);
        NL_CUDNN(m_trial, cudnnGetBatchNormalizationTrainingExReserveSpaceSize, m_mode, ops, relu, m_data,
                 &reserveBytes);
        void* workspace = m_trial.allocate(std::max(forwardBytes, backwardBytes));
        void* reserve = m_trial.allocate(reserveBytes);
        NL_CUDNN(m_trial, cudnnBatchNormalizationForwardTrainingEx, m_mode, ops, &alpha, &beta, m_data, at("x"), added,
                 adds ? at("z") : nullptr, m_data, at("y"), m_parameters, at("scale"), at("bias"),
                 m_trial.number("factor"), at("runningMean"), at("runningVar"), m_epsilon, at("savedMean"),
                 at("savedInvVariance"), relu, workspace, forwardBytes, reserve, reserveBytes);
        NL_CUDNN(m_trial, cudnnBatchNormalizationBackwardEx, m_mode, ops, &alpha, &beta, &alpha, &beta, m_data, at("x"),
                 m_data, at("y"), m_data, at("dy"), added, adds ? at("dz") : nullptr, m_data, at("dx"), m_parameters,
                 at("scale"), at("bias"), at("dscale"), at("dbias"), m_epsilon, at("savedMean"), at("savedInvVariance"),
                 relu, workspace, backwardBytes, reserve, reserveBytes);
    }

    Results results() const
    {
        Results found;
        for (const auto& [name, operand] : m_operands) {
            if (m_trial.expects(name))
                found[name] = m_trial.download(operand);
        }
        return found;
    }

private:
    void* at(const char* name) const { return m_operands.at(name).data; }

    Trial& m_trial;
    cudnnBatchNormMode_t m_mode;
    double m_epsilon;
    cudnnTensorDescriptor_t m_parameters;
    cudnnTensorDescriptor_t m_data = nullptr;
    std::map<std::string, Operand> m_operands;
};

} // namespace

Results normaliseBatch(Trial& trial)
{
    BatchNorm norm(trial);
    if (trial.has("ops"))
        norm.runFused();
    else
        norm.runPlain();
    return norm.results();
}

} // namespace netloom::gpu::figures
