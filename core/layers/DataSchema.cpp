#include "layers/DataSchema.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Attribute::Kind;

constexpr double mostRows = 1e9;
constexpr double mostPixels = 1e4;

Schema grouped(const Message& group, bool advanced, Schema schema)
{
    for (Attribute& attribute : schema) {
        attribute.group = group;
        attribute.advanced |= advanced;
    }
    return schema;
}

Schema sourceSettings()
{
    const Message sources = NL_TR("Settings", "Sources");
    return {
        {.key = "data.train",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Training"),
         .help = NL_TR("Settings", "The data that the network learns from."),
         .group = sources},
        {.key = "data.validation",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Validation"),
         .help = NL_TR("Settings", "The data that is scored after each epoch."),
         .group = sources},
        {.key = "data.test",
         .kind = Kind::DataSource,
         .label = NL_TR("Settings", "Test"),
         .help = NL_TR("Settings", "The data that a finished run is evaluated on."),
         .group = sources},
        {.key = "data.validation_fraction",
         .kind = Kind::Number,
         .label = NL_TR("Settings", "Held out"),
         .help = NL_TR("Settings", "The share of the training data kept for validation when there is no validation "
                                   "source. 0 keeps none."),
         .group = sources,
         .fallback = 0.1,
         .least = 0,
         .most = 0.99},
        {.key = "data.split",
         .kind = Kind::Choice,
         .label = NL_TR("Settings", "Split"),
         .help = NL_TR("Settings", "Which samples are held out: a share of each class, any at random, whole groups, or "
                                   "the latest. Windows go by time unless this says otherwise."),
         .group = sources,
         .choices = {"stratified", "random", "group", "time"}},
        {.key = "data.split_by",
         .kind = Kind::Text,
         .label = NL_TR("Settings", "Split by"),
         .help = NL_TR("Settings", "The field that holds the groups or the times."),
         .group = sources,
         .dependsOn = "data.split",
         .onlyWith = {"group", "time"}},
    };
}

Schema fieldSettings()
{
    return grouped(
        NL_TR("Settings", "Fields"), false,
        {
            {.key = "data.ignore",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Ignore"),
             .help = NL_TR("Settings", "Columns to leave out.")},
            {.key = "data.classes",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Classes"),
             .help = NL_TR("Settings", "The class names, in order. They also name labels that are numbers.")},
            {.key = "data.impute",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Fill gaps with"),
             .help = NL_TR("Settings", "What stands in for a missing number: the training split's mean or median. With "
                                       "none, a missing value is an error."),
             .fallback = "mean",
             .choices = {"mean", "median", "none"}},
            {.key = "data.numbers",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Numbers"),
             .help = NL_TR("Settings", "Columns to read as numbers, whatever they look like."),
             .advanced = true},
            {.key = "data.categories",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Categories"),
             .help = NL_TR("Settings", "Columns to read as categories, such as postal codes."),
             .advanced = true},
            {.key = "data.dates",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Dates"),
             .help = NL_TR("Settings", "Columns to read as dates. Numbers in them are a spreadsheet's serial numbers, "
                                       "or written like 20240301."),
             .advanced = true},
            {.key = "data.texts",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Texts"),
             .help = NL_TR("Settings", "Columns to read as free text."),
             .advanced = true},
            {.key = "data.masks",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Masks"),
             .help = NL_TR("Settings", "Columns of image paths to read as masks."),
             .advanced = true},
        });
}

Schema windowSettings()
{
    return grouped(NL_TR("Settings", "Sliding windows"), true,
                   {
                       {.key = "data.window",
                        .label = NL_TR("Settings", "Window"),
                        .help = NL_TR("Settings", "Cuts a series into samples of this many rows."),
                        .least = 1,
                        .most = mostRows},
                       {.key = "data.horizon",
                        .label = NL_TR("Settings", "Horizon"),
                        .help = NL_TR("Settings", "How many rows after its window a sample predicts."),
                        .fallback = 1,
                        .least = 1,
                        .most = mostRows},
                       {.key = "data.stride",
                        .label = NL_TR("Settings", "Stride"),
                        .help = NL_TR("Settings", "The rows from one window to the next."),
                        .fallback = 1,
                        .least = 1,
                        .most = mostRows},
                   });
}

Schema imageSettings()
{
    return grouped(
        NL_TR("Settings", "Images"), true,
        {
            {.key = "data.fit",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Fit"),
             .help =
                 NL_TR("Settings", "How an image gets its Input's proportions: stretched, or with its edges cut off."),
             .fallback = "stretch",
             .choices = {"stretch", "crop"}},
            {.key = "data.crop_fraction",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Keep"),
             .help = NL_TR("Settings", "The share of each side that is kept, around the centre."),
             .fallback = 1,
             .least = 0.05,
             .most = 1},
            {.key = "data.interpolation",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Interpolation"),
             .help = NL_TR("Settings", "How pixels are blended in resizing. Masks are never blended."),
             .fallback = "linear",
             .choices = {"linear", "cubic", "nearest"}},
            {.key = "data.image_folder",
             .kind = Kind::Text,
             .label = NL_TR("Settings", "Folder"),
             .help = NL_TR("Settings", "What a table's image paths start from, relative to the table's own folder.")},
        });
}

Schema augmentationSettings()
{
    return grouped(
        NL_TR("Settings", "Augmentation"), false,
        {
            {.key = "data.augment.flip",
             .kind = Kind::Flag,
             .label = NL_TR("Settings", "Flip"),
             .help = NL_TR("Settings", "Mirrors half of the training images from left to right."),
             .fallback = false},
            {.key = "data.augment.flip_vertical",
             .kind = Kind::Flag,
             .label = NL_TR("Settings", "Flip vertically"),
             .help = NL_TR("Settings", "Mirrors half of the training images from top to bottom."),
             .fallback = false,
             .advanced = true},
            {.key = "data.augment.crop",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Crop"),
             .help = NL_TR(
                 "Settings",
                 "Zooms in at a random place, cutting up to this share off the sides. From 1 on, it counts pixels."),
             .least = 0,
             .most = mostPixels},
            {.key = "data.augment.shift",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Shift"),
             .help = NL_TR("Settings", "Moves an image by up to this share of its sides. From 1 on, it counts pixels."),
             .least = 0,
             .most = mostPixels},
            {.key = "data.augment.rotation",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Rotation"),
             .help = NL_TR("Settings", "Turns an image by up to this many degrees either way."),
             .least = 0,
             .most = 360},
            {.key = "data.augment.brightness",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Brightness"),
             .help = NL_TR("Settings", "Makes an image brighter or darker by up to this share."),
             .least = 0,
             .most = 1},
            {.key = "data.augment.noise",
             .kind = Kind::Number,
             .label = NL_TR("Settings", "Noise"),
             .help = NL_TR("Settings", "Adds normal noise of this deviation to every Input of numbers."),
             .least = 0,
             .most = 1e6},
        });
}

Schema wordSettings()
{
    return grouped(NL_TR("Settings", "Words"), true,
                   {
                       {.key = "data.min_count",
                        .label = NL_TR("Settings", "Minimum count"),
                        .help = NL_TR("Settings", "A word that the training split has less often counts as unknown."),
                        .fallback = 1,
                        .least = 1,
                        .most = mostRows},
                       {.key = "data.max_words",
                        .label = NL_TR("Settings", "Maximum words"),
                        .help = NL_TR("Settings", "Cuts longer texts to this many words."),
                        .least = 1,
                        .most = mostRows},
                   });
}

/// They belong to the network, and so stand in no source's own object.
Schema encoderSettings()
{
    return grouped(
        NL_TR("Settings", "Words"), true,
        {
            {.key = "data.tokenizer",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Tokenizer"),
             .help = NL_TR(
                 "Settings",
                 "Text goes in as the words of the training data, or as the pieces that a pretrained encoder knows."),
             .fallback = "words",
             .choices = {"words", "wordpiece"}},
            {.key = "data.vocabulary",
             .kind = Kind::Path,
             .label = NL_TR("Settings", "Vocabulary"),
             .help = NL_TR("Settings",
                           "A vocab.txt, its folder or hf:OWNER/NAME@REVISION. By default it lies beside the weights."),
             .dependsOn = "data.tokenizer",
             .onlyWith = {"wordpiece"}},
            {.key = "data.max_pieces",
             .label = NL_TR("Settings", "Maximum pieces"),
             .help = NL_TR(
                 "Settings",
                 "What the encoder takes at once. A longer sentence is tagged in parts, and a longer text is cut."),
             .fallback = 512,
             .least = 3,
             .most = mostRows,
             .dependsOn = "data.tokenizer",
             .onlyWith = {"wordpiece"}},
        });
}

Schema fileSettings()
{
    return grouped(
        NL_TR("Settings", "File"), true,
        {
            {.key = "data.format",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Format"),
             .help = NL_TR("Settings", "Whether a text file is a table, or has a token or a sentence on each line."),
             .choices = {"table", "tokens", "sentences"}},
            {.key = "data.encoding",
             .kind = Kind::Text,
             .label = NL_TR("Settings", "Encoding"),
             .help = NL_TR("Settings", "The text's encoding, such as UTF-8, Windows-1251 or Shift_JIS.")},
            {.key = "data.separator",
             .kind = Kind::Text,
             .label = NL_TR("Settings", "Separator"),
             .help = NL_TR("Settings", "What stands between cells: one character, or tab or space.")},
            {.key = "data.decimal",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Decimal mark"),
             .help = NL_TR("Settings", "Whether one and a half is written 1.5 or 1,5."),
             .choices = {"point", "comma"}},
            {.key = "data.date_order",
             .kind = Kind::Choice,
             .label = NL_TR("Settings", "Date order"),
             .help = NL_TR("Settings", "Whether 01/02/2024 has the day first (dmy) or the month (mdy)."),
             .choices = {"dmy", "mdy"}},
            {.key = "data.missing",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Missing"),
             .help = NL_TR(
                 "Settings",
                 "The texts that mark a missing value, in place of NA, null and the like. An empty cell always does.")},
            {.key = "data.sheet",
             .kind = Kind::Text,
             .label = NL_TR("Settings", "Sheet"),
             .help = NL_TR("Settings", "The name of the sheet to read.")},
            {.key = "data.header",
             .label = NL_TR("Settings", "Header row"),
             .help = NL_TR("Settings", "The number of the row that names the columns, or 0 if none does."),
             .least = 0,
             .most = mostRows},
            {.key = "data.columns",
             .kind = Kind::Names,
             .label = NL_TR("Settings", "Columns"),
             .help = NL_TR("Settings", "Names for the columns of a table that has no header.")},
            {.key = "data.skip_first",
             .label = NL_TR("Settings", "Skip first"),
             .help = NL_TR("Settings", "Rows to leave out below the header, such as one of units."),
             .least = 0,
             .most = mostRows},
            {.key = "data.skip_last",
             .label = NL_TR("Settings", "Skip last"),
             .help =
                 NL_TR("Settings", "Rows to leave out at the end, such as notes. With 0, a row of totals is read too."),
             .least = 0,
             .most = mostRows},
            {.key = "data.memory_mb",
             .label = NL_TR("Settings", "Memory"),
             .help = NL_TR("Settings",
                           "The most MiB of arrays or images to hold in memory. The rest streams from its files."),
             .least = 0,
             .most = 1 << 30},
        });
}

bool holds(const Schema& schema, std::string_view key)
{
    return findAttribute(schema, "data." + std::string(key)) != nullptr;
}

} // namespace

Schema dataSettings()
{
    Schema all;
    for (const auto part : {sourceSettings, fieldSettings, augmentationSettings, windowSettings, imageSettings,
                            wordSettings, encoderSettings, fileSettings})
        for (Attribute& attribute : part())
            all.push_back(std::move(attribute));
    return all;
}

bool isSourceOption(std::string_view key)
{
    static const Schema all = dataSettings();
    static const Schema sources = sourceSettings();
    static const Schema encoder = encoderSettings();
    return key == "augment" ||
           (holds(all, key) && !holds(sources, key) && !holds(encoder, key) && !key.starts_with("augment."));
}

bool isSharedOption(std::string_view key)
{
    static const Schema file = fileSettings();
    return isSourceOption(key) && !holds(file, key) && key != "image_folder" && key != "ignore";
}

} // namespace netloom
