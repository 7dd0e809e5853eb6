#include <vector>

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPainter>

#include "app/canvas/cached_picture.h"
#include "app/document/image_path.h"
#include "app/shell/preview_dialog.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/messages.h"
#include "app/widgets/picture_files.h"
#include "core/scene/limits.h"
#include "core/scene/settings.h"

namespace carom {

/// The picture to trace over, between the grid and the walls.
class ReferenceLayer : public CanvasLayer {
public:
    ReferenceLayer() : CanvasLayer(Depth::Grid) {}

    /// A null image shows nothing.
    void setImage(const QImage& image);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    void drawPart(QPainter& painter, const Camera& camera, const QRectF& pixels) const;

    /// Each half the size of the one before, so that zooming out neither shimmers nor reads the whole picture.
    std::vector<QImage> levels_;
    Background shown_;
    CachedPicture picture_;
};

void ReferenceLayer::setImage(const QImage& image) {
    constexpr int smallestSide = 16;
    levels_.clear();
    if (!image.isNull()) {
        levels_.push_back(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    while (!levels_.empty() && std::min(levels_.back().width(), levels_.back().height()) > smallestSide) {
        levels_.push_back(
            levels_.back().scaled(levels_.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    picture_ = {};
    update();
}

void ReferenceLayer::draw(QPainter& painter, const CanvasState& state) {
    const auto& background = state.document.scene().background;
    if (!background || levels_.empty() || state.lookVisible) {
        return;
    }
    if (*background != shown_) {
        shown_ = *background;
        picture_.invalidate();
    }
    picture_.draw(painter, state.camera,
                  [&](QPainter& into, const QRectF& pixels) { drawPart(into, state.camera, pixels); });
}

void ReferenceLayer::drawPart(QPainter& painter, const Camera& camera, const QRectF& pixels) const {
    // Larger dots are shown as squares, whose edges can be traced.
    constexpr double largestSmoothDot = 4;
    const QRectF whole(camera.toPixel(shown_.position), QSizeF(levels_.front().size()) * shown_.scale * camera.zoom);
    const QRectF target = whole & pixels;
    if (target.isEmpty()) {
        return;
    }
    const double screenWidth = whole.width() * painter.transform().m11();
    std::size_t level = 0;
    while (level + 1 < levels_.size() && levels_[level + 1].width() >= screenWidth) {
        ++level;
    }
    const QImage& image = levels_[level];
    const QTransform toImage = QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    // Whole dots and one to spare, so that parts which are painted apart meet without a seam.
    const QRect source =
        toImage.mapRect(target.translated(-whole.topLeft())).toAlignedRect().adjusted(-1, -1, 1, 1) & image.rect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, screenWidth < largestSmoothDot * image.width());
    painter.setOpacity(shown_.opacity);
    painter.drawImage(toImage.inverted().mapRect(QRectF(source)).translated(whole.topLeft()), image, source);
}

/// The picture to trace over, and its commands.
class ReferenceImageActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ReferenceImageActions)

public:
    explicit ReferenceImageActions(Shell& shell);

    /// Makes this file the reference image, or says why it cannot be.
    void use(const QString& path);

private:
    void choose();
    void adjust();
    void remove();
    /// Loads the picture that the scene names, where that is another one.
    void follow();
    void explain(const QString& fault) const;

    Shell& shell_;
    ReferenceLayer* layer_;
    QList<QAction*> needingImage_;
    QString shownPath_;
};

namespace {

/// One unit for each pixel, or halved until it fits, in the middle of the view.
Background placedInView(QSize pixels, const Box& view) {
    const Vec2 size{static_cast<double>(pixels.width()), static_cast<double>(pixels.height())};
    const double fitting = std::min(view.size().x / size.x, view.size().y / size.y);
    const double scale = std::clamp(std::exp2(std::floor(std::log2(fitting))), 1 / limits::coordinate, 1.0);
    const Vec2 corner = view.center() - scale / 2 * size;
    return {.position = clampedToLimits({std::round(corner.x), std::round(corner.y)}), .scale = scale, .opacity = 0.5};
}

}  // namespace

ReferenceImageActions::ReferenceImageActions(Shell& shell)
    : QObject(&shell), shell_(shell), layer_(shell.canvas.addLayer(std::make_unique<ReferenceLayer>())) {
    QMenu& menu = *shell.menu(Menu::View, 200).addMenu(tr("&Reference Image"));
    addCommand(menu, "reference-choose", tr("&Choose Reference Image..."), {}, this, &ReferenceImageActions::choose);
    needingImage_ = {
        addCommand(menu, "reference-adjust", tr("&Adjust Reference Image..."), {}, this,
                   &ReferenceImageActions::adjust),
        addCommand(menu, "reference-remove", tr("&Remove Reference Image"), {}, this, &ReferenceImageActions::remove)};
    connect(&shell.files, &SceneFiles::pictureChosen, this, &ReferenceImageActions::use);
    connect(&shell.document, &Document::sceneReset, this, [this] {
        // The file may have changed, even where its name has not.
        shownPath_.clear();
        layer_->setImage({});
        follow();
    });
    connect(&shell.document, &Document::sceneChanged, this, [this](const Edit& edit) {
        if (edit.settings) {
            follow();
        }
    });
    follow();
}

void ReferenceImageActions::choose() {
    shell_.toolbox.finishGesture();
    const QString nearby = shownPath_.isEmpty() ? shell_.document.path() : shownPath_;
    const QString path = askForPicture(shell_.window, tr("Choose Reference Image"), nearby);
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
    Scene scene = shell_.document.committedScene();
    if (!scene.background) {
        scene.background = placedInView(picture.image.size(), shell_.canvas.state().camera.visible());
    }
    shownPath_ = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    scene.background->image = shownPath_.toStdString();
    layer_->setImage(picture.image);
    shell_.document.apply(tr("Choose Reference Image"), scene);
}

void ReferenceImageActions::adjust() {
    shell_.toolbox.finishGesture();
    const Document& document = shell_.document;
    const Background old = document.committedScene().background.value_or(Background{});
    auto* dialog = new PreviewDialog(shell_.document, shell_.canvas, tr("Adjust Reference Image"));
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
    shell_.toolbox.finishGesture();
    Scene scene = shell_.document.committedScene();
    scene.background.reset();
    shell_.document.apply(tr("Remove Reference Image"), scene);
}

void ReferenceImageActions::follow() {
    const Scene& scene = shell_.document.scene();
    for (QAction* action : needingImage_) {
        action->setEnabled(scene.background.has_value());
    }
    const QString path = fullImagePath(scene, shell_.document.path());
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
    showMessage(shell_.window, QMessageBox::Warning, tr("The reference image cannot be shown.") + "\n\n" + fault)
        ->setWindowTitle(tr("Reference Image"));
}

void addReferenceFeature(Shell& shell) {
    new ReferenceImageActions(shell);
}

}  // namespace carom
