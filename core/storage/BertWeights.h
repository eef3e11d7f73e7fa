#pragma once

#include "storage/Safetensors.h"

/// A BERT file as the `transformers` library stores it also offers its tensors in the layout of our layers:
/// `embeddings.words`, `embeddings.positions`, `embeddings.norm`, and the TransformerEncoders `encoder.0`, `encoder.1`…
namespace netloom {

/// The tensors that it offers so. Empty for any other file.
WeightsHeader bertHeader(const WeightsHeader& stored);

/// Adds one of those to a file's own tensors.
void addBertTensor(Weights& stored, const WeightsHeader& header, const std::string& name);

} // namespace netloom
