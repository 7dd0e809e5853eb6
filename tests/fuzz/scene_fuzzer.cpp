#include "tests/fuzz/fuzzing.h"

void carom::test::readFuzzed(const std::string& bytes) {
    const Scene scene = parseScene(bytes, "level.carom").scene;
    requireSavable(scene);
    const std::string saved = sceneText(scene);
    require(sceneText(parseScene(saved, "saved.carom").scene) == saved, "opening and saving changes:\n" + saved);
}
