#include "app/editor/reference_image_actions.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMainWindow>
#include <QMessageBox>

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/canvas/reference_layer.h"
#include "app/document/image_path.h"
#include "app/editor/actions.h"
#include "app/panels/preview_dialog.h"
#include "app/tools/scene_edits.h"
#include "app/tools/toolbox.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

/// 128 MB in memory, which is also where Qt's readers stop.
constexpr int mostMegapixels = 32;

struct ReadPicture {
    QImage image{};
    QString fault{};
};

ReadPicture readPicture(const QString& path) {
    const QString name = QDir::toNativeSeparators(path);
    if (!QFileInfo(path).isFile()) {
        return {.fault = ReferenceImageActions::tr("There is no file \"%1\".").arg(name)};
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); 1e-6 * size.width() * size.height() > mostMegapixels) {
        return {.fault = ReferenceImageActions::tr("\"%1\" has %2 × %3 pixels, and the limit is %4 million.")
                             .arg(name, QString::number(size.width()), QString::number(size.height()),
                                  QString::number(mostMegapixels))};
    }
    ReadPicture picture{reader.read()};
    picture.image.setDevicePixelRatio(1);
    if (picture.image.isNull()) {
        picture.fault = ReferenceImageActions::tr("\"%1\" cannot be read: %2.").arg(name, reader.errorString());
    }
    return picture;
}

/// One unit for each pixel, or halved until it fits, in the middle of the view.
Background placedInView(QSize pixels, const Box& view) {
    const Vec2 size{static_cast<double>(pixels.width()), static_cast<double>(pixels.height())};
    const double fitting = std::min(view.size().x / size.x, view.size().y / size.y);
    const double scale = std::clamp(std::exp2(std::floor(std::log2(fitting))), 1 / limits::coordinate, 1.0);
    const Vec2 corner = view.center() - scale / 2 * size;
    return {.position = clampedToLimits({std::round(corner.x), std::round(corner.y)}), .scale = scale, .opacity = 0.5};
}

}  // namespace

ReferenceImageActions::ReferenceImageActions(const EditorParts& parts, QObject* parent)
    : QObject(parent), parts_(parts) {
    auto layer = std::make_unique<ReferenceLayer>();
    layer_ = layer.get();
    parts.canvas.addLayer(std::move(layer));

    QMenu& menu = *parts.viewMenu.addMenu(tr("Re&ference Image"));
    addCommand(menu, "reference-choose", tr("&Choose Reference Image..."), {}, this, &ReferenceImageActions::choose);
    needingImage_ = {
        addCommand(menu, "reference-adjust", tr("&Adjust Reference Image..."), {}, this,
                   &ReferenceImageActions::adjust),
        addCommand(menu, "reference-remove", tr("&Remove Reference Image"), {}, this, &ReferenceImageActions::remove)};
    connect(&parts.document, &Document::sceneReset, this, [this] {
        // The file may have changed, even where its name has not.
        shownPath_.clear();
        layer_->setImage({});
        follow();
    });
    connect(&parts.document, &Document::sceneChanged, this, [this](const Edit& edit) {
        if (edit.settings) {
            follow();
        }
    });
    follow();
}

void ReferenceImageActions::choose() {
    parts_.toolbox.finishGesture();
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << "*." + QString::fromLatin1(format);
    }
    const QString nearby = shownPath_.isEmpty() ? parts_.document.path() : shownPath_;
    const QString path = QFileDialog::getOpenFileName(&parts_.window, tr("Choose Reference Image"),
                                                      nearby.isEmpty() ? QDir::homePath() : QFileInfo(nearby).path(),
                                                      tr("Images (%1);;All files (*)").arg(patterns.join(' ')));
    if (!path.isEmpty()) {
        use(path);
    }
}

void ReferenceImageActions::use(const QString& path) {
    const ReadPicture picture = readPicture(path);
    if (picture.image.isNull()) {
        explain(picture.fault);
        return;
    }
    Scene scene = parts_.document.committedScene();
    if (!scene.background) {
        scene.background = placedInView(picture.image.size(), parts_.canvas.state().camera.visible());
    }
    shownPath_ = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    scene.background->image = shownPath_.toStdString();
    layer_->setImage(picture.image);
    parts_.document.apply(tr("Choose Reference Image"), scene);
}

void ReferenceImageActions::adjust() {
    parts_.toolbox.finishGesture();
    const Document& document = parts_.document;
    const Background old = document.committedScene().background.value_or(Background{});
    auto* dialog = new PreviewDialog(parts_.document, parts_.canvas, tr("Adjust Reference Image"));
    dialog->addNumber("x", tr("Left edge"), old.position.x, {-limits::coordinate, limits::coordinate});
    dialog->addNumber("y", tr("Top edge"), old.position.y, {-limits::coordinate, limits::coordinate});
    dialog->addNumber("scale", tr("Units for each pixel"), old.scale, {1 / limits::coordinate, limits::coordinate});
    dialog->addNumber("opacity", tr("Opacity (0 to 1)"), old.opacity, {0, 1});
    dialog->start([&document](const PreviewDialog& asked) {
        Scene scene = document.committedScene();
        if (scene.background) {
            scene.background->position = {asked.number("x"), asked.number("y")};
            scene.background->scale = asked.number("scale");
            scene.background->opacity = asked.number("opacity");
        }
        return PreviewDialog::Outcome{scene, document.selection()};
    });
}

void ReferenceImageActions::remove() {
    parts_.toolbox.finishGesture();
    Scene scene = parts_.document.committedScene();
    scene.background.reset();
    parts_.document.apply(tr("Remove Reference Image"), scene);
}

void ReferenceImageActions::follow() {
    const Scene& scene = parts_.document.scene();
    for (QAction* action : needingImage_) {
        action->setEnabled(scene.background.has_value());
    }
    const QString path = fullImagePath(scene, parts_.document.path());
    if (path == shownPath_) {
        return;
    }
    shownPath_ = path;
    const ReadPicture picture = path.isEmpty() ? ReadPicture{} : readPicture(path);
    layer_->setImage(picture.image);
    if (!picture.fault.isEmpty()) {
        explain(picture.fault);
    }
}

void ReferenceImageActions::explain(const QString& fault) const {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Reference Image"), {}, QMessageBox::Ok, &parts_.window);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("The reference image cannot be shown.") + "\n\n" + fault);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace carom
