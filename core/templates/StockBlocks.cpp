#include "templates/StockBlocks.h"

#include "resources/Resources.h"
#include "storage/ModelFile.h"

namespace netloom {

const Model& stockBlocks()
{
    static const Model model = parseModel(findResource("blocks/stock.netloom").value(), "stock blocks");
    return model;
}

const std::vector<StockBlock>& stockBlockList()
{
    static const std::vector<StockBlock> all{
        {.name = "residual",
         .help = NL_TR("Blocks", "Two convolutions with a shortcut round them. It keeps the shape, so it can repeat."),
         .channelSetting = "filters"},
        {.name = "residual_down",
         .help =
             NL_TR("Blocks", "A residual stage that halves the map and changes the channels, on its shortcut too.")},
        {.name = "inception",
         .help = NL_TR("Blocks", "Windows of 1, 3 and 5 and a pooling, side by side, with their channels joined.")},
        {.name = "unet_down", .help = NL_TR("Blocks", "A U-Net stage that halves the map, then convolves it twice.")},
        {.name = "unet_up",
         .help = NL_TR("Blocks", "A U-Net stage that doubles its first input, joins the skip from its second, and "
                                 "convolves them twice.")},
    };
    return all;
}

} // namespace netloom
