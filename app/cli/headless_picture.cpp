#include "app/cli/headless_picture.h"

#include <array>

#include <QGuiApplication>
#include <QLoggingCategory>

#include "app/picture/picture.h"

namespace carom::cli {

void savePictureWithoutDisplay(const Scene& scene, const PictureOptions& options, const std::filesystem::path& path) {
    // Fonts need an application. A desktop's theme or input method would look for a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would complain that a server has no XDG_RUNTIME_DIR, which a picture does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    std::string program = "carom-cli";
    std::array<char*, 2> arguments{program.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, arguments.data());
    savePicture(scene, options, path);
}

}  // namespace carom::cli
