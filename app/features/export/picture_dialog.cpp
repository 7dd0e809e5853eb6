#include "app/features/export/picture_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

QBrush chequeredGround(const QPalette& palette) {
    constexpr int cell = 8;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(palette.color(QPalette::Base));
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, palette.window());
    painter.fillRect(cell, cell, cell, cell, palette.window());
    painter.end();
    return tile;
}

}  // namespace

PicturePreview::PicturePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PicturePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void PicturePreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull()) {
        return;
    }
    QRect place({}, image_.size().scaled(size().shrunkBy({1, 1, 1, 1}), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
    painter.fillRect(place, chequeredGround(palette()));
    // The painter's own scaling would skip pixels, and thin lines with them.
    painter.drawImage(
        place, image_.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

namespace {

struct PictureDraft {
    QImage image{};
    QSize fullSize{};
    QStringList warnings{};
    QString fault{};
};

/// The very picture, at no more than the usual size.
PictureDraft draftOf(const PictureRecipe& recipe, const std::stop_token& stop) {
    PictureOptions options = recipe.complete(stop);
    if (stop.stop_requested()) {
        return {};
    }
    const PictureLayout layout = PictureLayout::of(recipe.scene, options);
    options.size = layout.size / layout.markScale;
    return {renderPicture(recipe.scene, options), layout.size, options.run.warnings, options.run.fault};
}

}  // namespace

PictureDialog::PictureDialog(const PictureSource& source, ExportFiles files, QWidget* parent)
    : QDialog(parent),
      files_(std::move(files)),
      form_(new PictureForm(source, this)),
      preview_(new PicturePreview(this)),
      notes_(makeNote("notes")) {
    setWindowTitle(tr("Export Picture"));
    setAttribute(Qt::WA_DeleteOnClose);
    notes_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    save_ = buttons->addButton(tr("&Save..."), QDialogButtonBox::AcceptRole);
    save_->setObjectName("save");
    save_->setDefault(true);
    copy_ = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    copy_->setObjectName("copy");

    makeColumn({makeRow({{preview_, 1}, makeColumn({form_, {notes_, 1}})}), buttons}, this);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &PictureDialog::save);
    connect(copy_, &QPushButton::clicked, this, &PictureDialog::copy);
    connect(form_, &PictureForm::changed, this, &PictureDialog::updatePreview);
    connect(&previewer_, &Worker::failed, notes_, &QLabel::setText);
    connect(&maker_, &Worker::failed, this, [this](const QString& reason) {
        setWorking(false);
        notes_->setText(reason);
    });
    updatePreview();
}

void PictureDialog::updatePreview() {
    notes_->setText(tr("Drawing..."));
    previewer_.start([recipe = form_->recipe()](const std::stop_token& stop) { return draftOf(recipe, stop); },
                     [this](const PictureDraft& draft) {
                         preview_->setImage(draft.image);
                         const QString pixels =
                             tr("%1 × %2 pixels").arg(draft.fullSize.width()).arg(draft.fullSize.height());
                         hasFault_ = !draft.fault.isEmpty();
                         notes_->setText(hasFault_ ? draft.fault : (QStringList(pixels) + draft.warnings).join('\n'));
                         enableButtons();
                     });
}

void PictureDialog::save() {
    std::vector<ExportFiles::Kind> kinds{{tr("PNG pictures"), {"png"}}, {tr("SVG pictures"), {"svg"}}};
    if (form_->wantsSvg()) {
        std::swap(kinds.front(), kinds.back());
    }
    const QString path = files_.choose(*this, windowTitle(), kinds);
    if (path.isEmpty()) {
        return;
    }
    setWorking(true);
    maker_.start(
        [recipe = form_->recipe(), path](const std::stop_token& stop) {
            const PictureOptions options = recipe.complete(stop);
            if (stop.stop_requested() || !options.run.fault.isEmpty()) {
                return options.run.fault;
            }
            return Worker::faultOf([&] { savePicture(recipe.scene, options, path.toStdU16String()); });
        },
        [this, path](const QString& fault) {
            setWorking(false);
            if (fault.isEmpty()) {
                Q_EMIT saved(path);
                accept();
            } else {
                ExportFiles::showFault(*this, fault);
            }
        });
}

void PictureDialog::copy() {
    setWorking(true);
    maker_.start(
        [recipe = form_->recipe(), withSvg = form_->wantsSvg()](const std::stop_token& stop) {
            const PictureOptions options = recipe.complete(stop);
            return std::pair(renderPicture(recipe.scene, options),
                             withSvg ? pictureSvg(recipe.scene, options) : QByteArray());
        },
        [this](const std::pair<QImage, QByteArray>& picture) {
            setWorking(false);
            // Pixels too, for the many programs that take no SVG.
            auto* content = new QMimeData;
            content->setImageData(picture.first);
            if (!picture.second.isEmpty()) {
                content->setData("image/svg+xml", picture.second);
            }
            QGuiApplication::clipboard()->setMimeData(content);
            notes_->setText(tr("The picture is on the clipboard."));
        });
}

void PictureDialog::setWorking(bool working) {
    form_->remember();
    form_->setEnabled(!working);
    setCursor(working ? Qt::BusyCursor : Qt::ArrowCursor);
    enableButtons();
}

void PictureDialog::enableButtons() {
    for (QPushButton* button : {save_, copy_}) {
        button->setEnabled(form_->isEnabled() && !hasFault_);
    }
}

}  // namespace carom

#include "moc_picture_dialog.cpp"
