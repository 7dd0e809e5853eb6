#include "app/features/art/theme_menu.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>
#include <QWidgetAction>

#include "app/canvas/display_painter.h"
#include "app/document/examples.h"
#include "app/features/art/art_edits.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/property.h"
#include "core/look/scenery.h"
#include "core/scene/capacity.h"
#include "core/scene/schema.h"

namespace carom {
namespace {

constexpr QSize themeTileSize(180, 150);

QPixmap previewOfTheme(Scene level, Staging::Theme theme, DisplayPainter& displayPainter, double pixelRatio) {
    level.stage.theme = theme;
    look::Scenery scenery(level);
    const Box bounds = scenery.bounds().widened(0.03 * scenery.bounds().longerSide());
    const Vec2 size{themeTileSize.width(), themeTileSize.height()};
    const double scale = std::min(size.x / bounds.size().x, size.y / bounds.size().y);
    look::DisplayList list;
    scenery.drawUnplayed(
        list, {Affine::translation(size / 2 - scale * bounds.center()) * Affine::scaling({scale, scale}), size});
    QPixmap picture(themeTileSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    displayPainter.paint(painter, list);
    return picture;
}

/// A tile for each theme, which shows the level in it.
class ThemeGallery : public QMenu {
public:
    ThemeGallery(Shell& shell, const QList<QAction*>& themes) : QMenu(&shell.window), document_(shell.document) {
        constexpr int columns = 3;
        setObjectName("theme-gallery");
        auto* tiles = new QWidgetAction(this);
        tiles->setDefaultWidget(new QWidget);
        auto* grid = new QGridLayout(tiles->defaultWidget());
        for (QAction* theme : themes) {
            auto* tile = new QToolButton;
            tile->setObjectName(theme->objectName() + "-tile");
            tile->setText(theme->text());
            tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            tile->setIconSize(themeTileSize);
            tile->setCheckable(true);
            tile->setAutoExclusive(true);
            tile->setAutoRaise(true);
            connect(tile, &QToolButton::clicked, theme, [this, theme] {
                close();
                theme->trigger();
            });
            const auto place = static_cast<int>(tiles_.size());
            grid->addWidget(tile, place / columns, place % columns);
            tiles_.push_back(tile);
        }
        addAction(tiles);
        connect(this, &QMenu::aboutToShow, this, &ThemeGallery::paintTiles);
    }

private:
    void paintTiles() {
        // More would keep the gallery from opening at once.
        constexpr double mostPoints = 5000;
        const Scene& scene = document_.committedScene();
        const double points = countsOf(scene).points + static_cast<double>(scene.balls.size());
        const bool showsItself =
            !shownBounds(scene).isEmpty() && shownBounds(scene).longerSide() > 0 && points <= mostPoints;
        const Scene level = showsItself ? scene : loadExample("pinball").scene;
        DisplayPainter displayPainter(DisplayPainter::picturesBeside(document_.path()));
        for (std::size_t i = 0; i < tiles_.size(); ++i) {
            const auto theme = static_cast<Staging::Theme>(i);
            tiles_[i]->setIcon(previewOfTheme(level, theme, displayPainter, devicePixelRatioF()));
            tiles_[i]->setChecked(theme == scene.stage.theme);
        }
    }

    const Document& document_;
    std::vector<QToolButton*> tiles_;
};

QList<QAction*> addThemeCommands(QMenu& menu, Shell& shell) {
    auto* group = new QActionGroup(&menu);
    for (const QString& name : themeNames()) {
        const auto place = static_cast<std::size_t>(group->actions().size());
        const QString id = "stage-theme-" + QString::fromUtf8(schema::themes.at(place));
        group->addAction(asSwitch(addCommand(menu, id, name, {}, &shell, [&shell, place] {
            shell.toolbox.finishGesture();
            Scene scene = shell.document.committedScene();
            scene.stage.theme = static_cast<Staging::Theme>(place);
            shell.document.apply(QObject::tr("Change Theme"), scene);
            showLook(shell);
        })));
    }
    const auto follow = [group, &shell] {
        group->actions().at(static_cast<int>(shell.document.scene().stage.theme))->setChecked(true);
    };
    QObject::connect(&shell.document, &Document::sceneChanged, group, follow);
    QObject::connect(&shell.document, &Document::sceneReset, group, follow);
    return group->actions();
}

QAction* addThemeColorsCommand(QMenu& menu, Shell& shell) {
    QAction* action =
        addCommand(menu, "stage-theme-colors", QObject::tr("&Use the Theme's Colours"), {}, &shell, [&shell] {
            shell.toolbox.finishGesture();
            Scene scene = shell.document.committedScene();
            useThemeColors(scene, shell.document.selection());
            if (scene == shell.document.committedScene()) {
                shell.notify(QObject::tr("All these colours follow the theme already."));
            }
            shell.document.apply(QObject::tr("Use the Theme's Colours"), scene);
            showLook(shell);
        });
    action->setStatusTip(
        QObject::tr("Swaps the own colours of the selection, or of the whole level, for the theme's."));
    return action;
}

}  // namespace

void addThemeMenu(Shell& shell) {
    const Section section = shell.menu(Menu::Edit, 520);
    QAction* browse = addCommand(section, "themes", QObject::tr("Theme Gallery..."));
    QMenu& menu = *section.addMenu(QObject::tr("Level Theme"));
    auto* gallery = new ThemeGallery(shell, addThemeCommands(menu, shell));
    menu.addSeparator();
    gallery->addAction(addThemeColorsCommand(menu, shell));
    addButton(shell.bar(Bar::Main, 450), browse);
    QObject::connect(browse, &QAction::triggered, gallery,
                     [gallery, &shell] { gallery->popup(shell.canvas.mapToGlobal(QPoint())); });
}

void showLook(const Shell& shell) {
    if (QAction* view = shell.command("view-look"); !view->isChecked()) {
        view->trigger();
    }
}

}  // namespace carom
