#include "diagnosis/Rules.h"

namespace netloom {

void checkFiles(Examination&) {}

} // namespace netloom
