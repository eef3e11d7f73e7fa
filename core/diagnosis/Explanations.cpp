#include "diagnosis/Explanations.h"

#include "diagnosis/Codes.h"

#include <algorithm>

namespace netloom {

const std::vector<Explanation>& explanations()
{
    static const std::vector<Explanation> all{
        {code::activationBeforeLoss, NL_TR("Explanations", "An activation before a loss that wants logits"),
         NL_TR("Explanations", "Both cross-entropies take raw scores, called logits, which may be as large or as far "
                               "below zero as the network needs. An activation narrows that range, so the network can "
                               "never be sure of an answer, and a ReLU stops the gradient of every score below zero."),
         NL_TR("Explanations",
               "Leave the last layer without an activation. Predictions are turned into probabilities for you.")},
        {code::allFrozen, NL_TR("Explanations", "Nothing can learn"),
         NL_TR("Explanations", "Every layer with parameters is frozen, so training would change nothing."),
         NL_TR("Explanations", "Thaw the layers that are to learn. For fine-tuning, those are the last ones.")},
        {code::badBlock, NL_TR("Explanations", "A block that cannot run"),
         NL_TR("Explanations", "A block needs exactly one output, which must be one of its own layers. It cannot run "
                               "itself, directly or through other blocks, and blocks lie at most 16 deep."),
         NL_TR("Explanations", "Name one output, or remove the use that leads back to the block.")},
        {code::badData, NL_TR("Explanations", "A value that cannot be used"),
         NL_TR("Explanations",
               "A field that the network reads holds something that is not a finite number, a damaged image, or a "
               "label that is not one of the classes. One such value would spoil every weight."),
         NL_TR(
             "Explanations",
             "Mend the value at the place that the message names, say what kind the column is, or ignore the field.")},
        {code::badFormula, NL_TR("Explanations", "A formula that cannot be read"),
         NL_TR("Explanations", "A formula is made of the inputs a, b, c…, numbers, + - * / ^, brackets and known "
                               "functions. The message gives the column where it stops making sense."),
         NL_TR("Explanations", "Mend the underlined part, or wire in the input that it names.")},
        {code::badName, NL_TR("Explanations", "A missing or repeated name"),
         NL_TR("Explanations",
               "Wires, weights and events all find a layer by its name, so each layer needs one of its own."),
         NL_TR("Explanations", "Rename the layer.")},
        {code::badShare, NL_TR("Explanations", "Parameters that cannot be shared"),
         NL_TR("Explanations",
               "Layers can use the same parameters only if they are of one type and need tensors of the same sizes."),
         NL_TR("Explanations", "Give both the same settings and inputs with the same channels, or stop sharing.")},
        {code::badSplit, NL_TR("Explanations", "A split that cannot be made"),
         NL_TR("Explanations",
               "A split by group or by time needs a column that has a value in every row, and more than one value."),
         NL_TR("Explanations", "Name another column in split_by, or choose another kind of split.")},
        {code::badValue, NL_TR("Explanations", "A setting out of range"),
         NL_TR("Explanations",
               "The value is of the wrong kind, or outside what the setting takes. The message says what it takes."),
         NL_TR("Explanations", "Give a value that fits, or remove the setting to get its default.")},
        {code::batchOfOne, NL_TR("Explanations", "A batch of one under batch norm"),
         NL_TR("Explanations", "Batch norm divides by the spread of each channel over the batch. One value has no "
                               "spread, and the last batch of an epoch holds whatever samples are left over."),
         NL_TR("Explanations", "Choose a batch size that leaves more than one sample, or use LayerNorm, which looks at "
                               "each sample alone.")},
        {code::classCount, NL_TR("Explanations", "More outputs than classes"),
         NL_TR("Explanations", "The last layer gives scores for classes that the data never shows. The network trains, "
                               "but may answer with a class that does not exist."),
         NL_TR("Explanations",
               "Give the last layer one output for each class. If the other classes are real, list them all "
               "in the data's classes, or silence this.")},
        {code::cycle, NL_TR("Explanations", "A cycle"),
         NL_TR("Explanations", "A layer takes its own result as an input, so there is no layer to start with."),
         NL_TR("Explanations", "Remove one wire of the cycle. For a loop over time, use a recurrent layer; to run "
                               "layers several times, repeat a block.")},
        {code::danglingName, NL_TR("Explanations", "A name that matches no layer"),
         NL_TR("Explanations", "A wire, a “Share with” setting or an output names a layer that is not there. Names are "
                               "case-sensitive, and those inside a block are not seen from outside it."),
         NL_TR("Explanations", "Correct the name, or connect another layer.")},
        {code::dataReading, NL_TR("Explanations", "A guess about the data"),
         NL_TR("Explanations", "The file could be read in more than one way, or some of it was left out."),
         NL_TR("Explanations", "If the guess is wrong, set the option that the message names.")},
        {code::dataShape, NL_TR("Explanations", "Data that does not fit"),
         NL_TR("Explanations", "A sample has another shape than its Input declares, or a target has another shape than "
                               "its loss receives. Dense works at every position, so after a convolution it gives one "
                               "answer a pixel unless Flatten or a global pool comes first."),
         NL_TR("Explanations",
               "Declare the Input as the data is, or change the last layers to give what the target holds.")},
        {code::deadEnd, NL_TR("Explanations", "A branch that reaches no loss"),
         NL_TR("Explanations", "Gradients start at the losses and flow backwards. Layers that lead to no loss never "
                               "learn, and unless they are an output they change no result. Often the next layer is "
                               "still wired to the one before the branch."),
         NL_TR("Explanations", "Wire the branch into the network, give it a loss, or remove it.")},
        {code::extraInput, NL_TR("Explanations", "Too many inputs"),
         NL_TR("Explanations", "The layer has more wires coming in than it takes. Only merges take any number."),
         NL_TR("Explanations", "Join the wires with Add or Concat first, or remove one.")},
        {code::fixedLength, NL_TR("Explanations", "A fixed length for samples that vary"),
         NL_TR("Explanations", "The samples have lengths of their own, but the Input gives T a number. The padding "
                               "after a short sample would be read as data."),
         NL_TR("Explanations", "Make the Input's T null. A Flatten then has to become a global pool.")},
        {code::groupsDoNotDivide, NL_TR("Explanations", "Groups that do not divide"),
         NL_TR("Explanations", "Groups and attention heads each take an equal share of the channels. In a convolution, "
                               "both the channels that come in and the filters must be a multiple of the groups."),
         NL_TR("Explanations",
               "Choose a number of groups that divides both, or change the filters of this layer or the one before.")},
        {code::idleColumns, NL_TR("Explanations", "Columns that teach nothing"),
         NL_TR("Explanations", "An id or a free text differs in every row, so the network can only learn it by heart. "
                               "In a sorted file, an id even gives the answer away."),
         NL_TR("Explanations", "Ignore those columns.")},
        {code::indexRange, NL_TR("Explanations", "An id beyond the vocabulary"),
         NL_TR("Explanations", "An Embedding has one row for each id from 0 to its vocabulary less one. The data holds "
                               "an id that has no row."),
         NL_TR("Explanations", "Raise the vocabulary to the largest id plus one.")},
        {code::labelRange, NL_TR("Explanations", "A label out of range"),
         NL_TR("Explanations", "Class numbers count from 0, so three outputs serve the labels 0, 1 and 2. Labels that "
                               "start at 1 need one output more. A binary target must lie between 0 and 1."),
         NL_TR("Explanations",
               "Resize the last layer, or have the labels read as names. They are never renumbered unasked.")},
        {code::lossAsInput, NL_TR("Explanations", "A layer after a loss"),
         NL_TR("Explanations", "A loss gives one number for the whole batch, and is the end of its path. Several "
                               "losses are summed automatically."),
         NL_TR("Explanations", "Take the input from the layer before the loss.")},
        {code::missingAttribute, NL_TR("Explanations", "A missing setting"),
         NL_TR("Explanations", "The layer has a setting with no default, such as the units of a Dense."),
         NL_TR("Explanations", "Give it a value.")},
        {code::missingField, NL_TR("Explanations", "A field that the data lacks"),
         NL_TR("Explanations", "An Input reads the field of its own name, and a loss the field that its target names. "
                               "The data has no such field."),
         NL_TR("Explanations", "Name one of the data's fields as the target, or rename the Input.")},
        {code::missingInput, NL_TR("Explanations", "Too few inputs"),
         NL_TR("Explanations",
               "The layer has fewer wires coming in than it needs. A merge needs two, and a block one for each port."),
         NL_TR("Explanations", "Draw a wire into it.")},
        {code::missingTargets, NL_TR("Explanations", "Samples with no target"),
         NL_TR("Explanations", "A sample with no target has nothing to teach, so it is left out."),
         NL_TR("Explanations", "Fill the targets in, or check that the right column is the target.")},
        {code::missingValues, NL_TR("Explanations", "Missing values"),
         NL_TR("Explanations", "Some cells are empty. They are filled in with what the training split teaches."),
         NL_TR("Explanations", "Nothing needs doing, unless the gaps are a fault of the file.")},
        {code::noData, NL_TR("Explanations", "No training data"),
         NL_TR("Explanations", "Training needs samples to learn from."),
         NL_TR("Explanations", "Drop a file or folder on the window, or give --data.")},
        {code::noLoss, NL_TR("Explanations", "No loss"),
         NL_TR("Explanations", "A loss measures how wrong the network is, and training makes it smaller. Without one, "
                               "the network can be checked and exported but not trained."),
         NL_TR("Explanations", "Add CrossEntropyLoss to choose among classes, or MSELoss to predict numbers.")},
        {code::noRoom, NL_TR("Explanations", "A window with no room"),
         NL_TR("Explanations", "Each convolution without padding takes a few cells off its map, and each stride or "
                               "pooling divides it. Here less is left than the window covers. The cause often lies "
                               "earlier: too many stages for a small input, or channels declared at the wrong end."),
         NL_TR("Explanations", "Follow the arithmetic back to where the size became too small. Declare the axes "
                               "rightly, pad, or drop a stage.")},
        {code::notDownloaded, NL_TR("Explanations", "Weights that are still on the hub"),
         NL_TR("Explanations", "Opening or checking a model never uses the network. Until its weights are on this "
                               "machine, nothing can tell whether they fit its layers."),
         NL_TR("Explanations", "Train, which downloads them, or run netloom fetch.")},
        {code::outOfMemory, NL_TR("Explanations", "Too large for this machine"),
         NL_TR("Explanations", "Training holds the weights, their gradients, the optimiser's state and the values of a "
                               "whole batch at once. Flatten before Dense is the usual cause, since it needs a weight "
                               "for every pixel of every channel."),
         NL_TR("Explanations", "If the weights are too many, pool before the Dense or give it fewer units. Otherwise "
                               "lower the batch size. If it is to train on a larger machine, silence this.")},
        {code::pixelScale, NL_TR("Explanations", "Pixels scaled twice"),
         NL_TR("Explanations",
               "8-bit images go in as numbers from 0 to 1. This Input's mean and std are meant for 0 to "
               "255, as in many Keras models, so every image would look almost black."),
         NL_TR("Explanations", "Divide the Input's mean and std by 255.")},
        {code::reshapeCount, NL_TR("Explanations", "A reshape to another count"),
         NL_TR("Explanations", "A Reshape only cuts the same values up anew, so its sizes must multiply to the number "
                               "that comes in. They leave out the batch."),
         NL_TR("Explanations", "Write -1 for one size, and it takes whatever is left.")},
        {code::scramblingReshape, NL_TR("Explanations", "A reshape that scrambles"),
         NL_TR(
             "Explanations",
             "A Reshape keeps the values in their order and moves no axis. Where the sizes change places, neighbouring "
             "values end up in different channels or steps. It runs, and the network learns from shuffled samples."),
         NL_TR("Explanations", "Layers find their axes by role, so it is usually enough to name the roles rightly. To "
                               "join axes that are not neighbours, put a Permute first.")},
        {code::sequenceLength, NL_TR("Explanations", "A sample of the wrong length"),
         NL_TR("Explanations", "Each sample passes through the network at its own length. One of them is too short for "
                               "a window, too long for a table of positions, or has fields of different lengths."),
         NL_TR("Explanations", "Pad the windows, lengthen the table, or mend the sample that the message names.")},
        {code::shapeMismatch, NL_TR("Explanations", "Inputs that do not match"),
         NL_TR("Explanations", "A merge needs the same size along each axis, unless one of them is 1 or it is the axis "
                               "of a Concat. Usually one path was pooled or widened and its shortcut was not, or an "
                               "odd size was halved and cannot be doubled back."),
         NL_TR("Explanations",
               "Pool or project the shortcut, change the filters, or pad one input to the size of the other.")},
        {code::sigmoidBeforeLoss, NL_TR("Explanations", "A sigmoid before a loss that wants logits"),
         NL_TR("Explanations", "The cross-entropies turn scores into probabilities themselves. After a second sigmoid, "
                               "a binary loss sees only probabilities between 0.5 and 0.73, so it cannot fall far."),
         NL_TR("Explanations", "Remove the sigmoid. Predictions are turned into probabilities for you.")},
        {code::smallVocabulary, NL_TR("Explanations", "A small vocabulary"),
         NL_TR("Explanations",
               "The training texts have more words than the Embedding has rows, so the rarest count as unknown."),
         NL_TR("Explanations", "Raise the vocabulary, or leave it: words seen once or twice teach little.")},
        {code::softmaxBeforeLoss, NL_TR("Explanations", "A softmax before a loss that wants logits"),
         NL_TR("Explanations", "Cross-entropy applies a softmax itself. After a second one, even a sure answer looks "
                               "unsure, so the loss stays high and the gradients are small."),
         NL_TR("Explanations",
               "Remove the Softmax, or wire the loss to the layer before it and keep the Softmax as an output.")},
        {code::softmaxOverOne, NL_TR("Explanations", "A softmax over one value"),
         NL_TR("Explanations",
               "A softmax makes the channels add up to 1. With a single channel the answer is always 1, so nothing "
               "before it gets a gradient. Cross-entropy over one score has the same fault."),
         NL_TR("Explanations",
               "For yes or no, use one output with BinaryCrossEntropyLoss, or two with CrossEntropyLoss.")},
        {code::spareWeights, NL_TR("Explanations", "Spare weights"),
         NL_TR("Explanations",
               "The weights file holds tensors that no layer uses, as it does when a layer was removed or renamed."),
         NL_TR("Explanations", "Nothing needs doing, unless a layer was meant to have them.")},
        {code::stackedLinear, NL_TR("Explanations", "Linear layers with nothing between"),
         NL_TR("Explanations", "Two linear maps in a row are one linear map. The second layer adds weights and time, "
                               "but nothing that the first could not learn alone. A narrow layer between wider ones is "
                               "not reported, since it saves weights."),
         NL_TR("Explanations", "Give the first layer an activation, or remove that layer.")},
        {code::swappedAxes, NL_TR("Explanations", "Swapped axes"),
         NL_TR(
             "Explanations",
             "The Input has many channels and only a few cells along another axis, as data does when its channels are "
             "declared at the wrong end. It runs, but the windows slide across the colours instead of the picture."),
         NL_TR("Explanations",
               "Declare the axes in the order that the data has. If the sizes are as meant, silence this.")},
        {code::tooLarge, NL_TR("Explanations", "Past the limits"),
         NL_TR("Explanations", "A value or a weight would have more than 2⁴⁰ numbers, or blocks would make more than "
                               "100,000 layers. No machine could train that."),
         NL_TR("Explanations", "Look for a size with too many digits, or for a Flatten of a large map.")},
        {code::unknownAttribute, NL_TR("Explanations", "An unknown setting"),
         NL_TR("Explanations",
               "The layer or the model has no setting of that name. It is kept in the file, but would have no effect."),
         NL_TR("Explanations", "Correct its name, or remove it.")},
        {code::unknownBlock, NL_TR("Explanations", "An unknown block"),
         NL_TR("Explanations",
               "A Block layer runs one of the graphs under the model's blocks, and the model has none of that name."),
         NL_TR("Explanations", "Correct the name, or add the block from the palette.")},
        {code::unknownClass, NL_TR("Explanations", "A weight for an unknown class"),
         NL_TR("Explanations", "The loss weighs a class by a name that the data does not have."),
         NL_TR("Explanations", "Correct the name, or remove the weight.")},
        {code::unknownType, NL_TR("Explanations", "An unknown type"),
         NL_TR("Explanations",
               "The catalogue has no layer of that type. The layer and its settings are kept in the file."),
         NL_TR("Explanations",
               "Choose one of the catalogue's types. Many names from other frameworks are offered as a fix.")},
        {code::unreadableFile, NL_TR("Explanations", "A file that cannot be read"),
         NL_TR("Explanations", "A data or weights file is missing, damaged or of another format. Relative paths start "
                               "from the model's folder."),
         NL_TR("Explanations", "Correct the path, or mend the file at the place that the message names.")},
        {code::unreadableModel, NL_TR("Explanations", "A file that is no model"),
         NL_TR("Explanations", "The file is not JSON, lacks the list of layers, or comes from a newer Netloom."),
         NL_TR("Explanations", "Mend it at the place that the message names.")},
        {code::unusedSetting, NL_TR("Explanations", "A setting with no effect"),
         NL_TR("Explanations", "The setting counts only together with another choice, which is not made."),
         NL_TR("Explanations", "Make that choice, or remove the setting.")},
        {code::varyingLength, NL_TR("Explanations", "A length that varies"),
         NL_TR("Explanations", "The layer needs to know all its sizes ahead, but T is known only from each sample. "
                               "After a Flatten, the number of weights would depend on it."),
         NL_TR("Explanations", "Pool over the length, take a recurrent layer's last state, or give T a fixed size.")},
        {code::weightsMismatch, NL_TR("Explanations", "Weights that do not fit"),
         NL_TR("Explanations", "The weights file lacks a tensor that a layer needs, or has it in another shape. "
                               "Tensors are found by the layer's name."),
         NL_TR("Explanations", "Give the layer the name and size that it has in the file, or start without the file.")},
        {code::wrongAxes, NL_TR("Explanations", "A missing axis"),
         NL_TR("Explanations", "Layers find their axes by role: Conv2D needs H and W, and a recurrent layer needs T. "
                               "An earlier layer took that axis away, or the Input never declared it."),
         NL_TR("Explanations", "Keep the axis, for example by having a recurrent layer give its whole sequence, or use "
                               "the layer type that suits the axes.")},
        {code::wrongType, NL_TR("Explanations", "Indices where numbers are needed"),
         NL_TR("Explanations", "Token ids only name rows, and mean nothing as amounts. An Embedding turns them into "
                               "vectors, and takes nothing else."),
         NL_TR("Explanations", "Put an Embedding after the Input, or change the Input's dtype.")},
        {code::zeroWeights, NL_TR("Explanations", "Weights that start at zero"),
         NL_TR("Explanations",
               "A hidden layer whose weights are all zero gives the same for every sample, and passes "
               "no gradient back. Followed by a ReLU or another such layer, it gets none either, and never "
               "learns. Zeros are harmless in a last layer, or at the end of a residual branch."),
         NL_TR("Explanations", "Use the default initialisation.")},
    };
    return all;
}

const Explanation* explanationOf(std::string_view code)
{
    const auto found = std::ranges::find(explanations(), code, &Explanation::code);
    return found == explanations().end() ? nullptr : &*found;
}

} // namespace netloom
