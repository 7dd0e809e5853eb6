#include "app/exchange/formats.h"
#include "tests/fuzz/fuzzing.h"

void carom::test::readFuzzed(const std::string& bytes) {
    requireSavable(parseSvg(bytes, "drawing.svg").scene);
}
