#include "app/editor/live_path_actions.h"

#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/canvas/live_path_layer.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/playback/live_path.h"

namespace carom {
namespace {

constexpr auto livePathShownKey = "livePath/shown";
constexpr auto livePathSecondsKey = "livePath/seconds";

}  // namespace

LivePathActions::LivePathActions(const EditorParts& parts, QObject* parent)
    : QObject(parent), path_(new LivePath(parts.document, parts.playback, &parts.window)) {
    // The window's child, to be found from it, but it must go before the playback that it reads.
    connect(this, &QObject::destroyed, [path = path_] { delete path; });
    const QSettings settings;
    path_->setEnabled(settings.value(livePathShownKey, true).toBool());
    const double seconds = settings.value(livePathSecondsKey).toDouble();
    path_->setSeconds(seconds > 0 ? seconds : LivePath::defaultSeconds);

    auto layer = std::make_unique<LivePathLayer>(*path_);
    layer_ = layer.get();
    parts.canvas.addLayer(std::move(layer));
    connect(path_, &LivePath::changed, parts.canvas.viewport(), qOverload<>(&QWidget::update));
    addSwitch(parts);
    addLength(parts);
    parts.viewMenu.addSeparator();
}

void LivePathActions::addSwitch(const EditorParts& parts) {
    QAction* action =
        addCommand(parts.viewMenu, "view-live-path", tr("&Live Path"), {Qt::Key_L}, this, [this](bool on) {
            path_->setEnabled(on);
            QSettings().setValue(livePathShownKey, on);
        });
    action->setCheckable(true);
    action->setChecked(path_->isEnabled());
    action->setIconVisibleInMenu(false);
    addButton(parts.mainBar, action);
}

void LivePathActions::addLength(const EditorParts& parts) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName("live-path-seconds");
    box->setDecimals(1);
    box->setRange(LivePath::leastSeconds, LivePath::mostSeconds);
    box->setSuffix(tr(" s"));
    box->setValue(path_->seconds());
    box->setKeyboardTracking(false);
    box->setToolTip(tr("How far ahead the live path looks"));
    box->setAccessibleName(tr("Live path length"));
    parts.mainBar.addWidget(box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        path_->setSeconds(seconds);
        QSettings().setValue(livePathSecondsKey, seconds);
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [box, canvas = &parts.canvas] {
        if (box->hasFocus()) {
            canvas->setFocus();
        }
    });
    addCommand(parts.viewMenu, "view-live-path-length", tr("Live Path L&ength…"), {}, this, [box] {
        box->setValue(QInputDialog::getDouble(box->window(), tr("Live Path"), tr("Seconds to look ahead:"),
                                              box->value(), box->minimum(), box->maximum(), box->decimals()));
    });
}

}  // namespace carom
