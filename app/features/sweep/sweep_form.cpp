#include "app/features/sweep/sweep_form.h"

#include <QGridLayout>
#include <QLabel>

#include "app/base/analysis_words.h"
#include "app/document/document.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

/// Any further ball is listed once it is selected.
constexpr std::size_t mostListedSources = 50;

std::array<double, 6> numbersOfPlan(const SweepPlan& plan) {
    return {plan.angle.low, plan.angle.high, plan.speed.low, plan.speed.high, static_cast<double>(plan.shots),
            plan.seconds};
}

Range rangeBetween(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

}  // namespace

SweepForm::SweepForm(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document), sources_(new ChoiceBox), refusal_(makeRefusalLabel()) {
    sources_->setObjectName("sweep.source");
    sources_->setAccessibleName(tr("Launcher or ball to shoot"));
    sources_->setPlaceholderText(tr("no launcher or ball"));
    const NumberRange degrees{-limits::degrees, limits::degrees};
    const NumberRange speeds{0, limits::speed};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(new QLabel(tr("Shoot")), 0, 0);
    grid->addWidget(sources_, 0, 1, 1, 3);
    const auto addRow = [grid](int row, const QString& title, QWidget* first, const QString& link, QWidget* second) {
        grid->addWidget(new QLabel(title), row, 0);
        grid->addWidget(first, row, 1);
        grid->addWidget(new QLabel(link), row, 2);
        grid->addWidget(second, row, 3);
    };
    addRow(1, tr("Angle"), makeField(AngleFrom, "angleFrom", tr("Lowest angle"), degrees), tr("to"),
           makeField(AngleTo, "angleTo", tr("Highest angle"), degrees));
    addRow(2, tr("Speed"), makeField(SpeedFrom, "speedFrom", tr("Lowest speed"), speeds), tr("to"),
           makeField(SpeedTo, "speedTo", tr("Highest speed"), speeds));
    addRow(3, tr("Shots"), makeField(Shots, "shots", tr("Number of shots"), {1, mostSweepShots, false, true}),
           tr("Seconds"),
           makeField(Seconds, "seconds", tr("Seconds for each shot"), {leastSweepSeconds, mostSweepSeconds}));
    grid->itemAtPosition(1, 2)->setAlignment(Qt::AlignHCenter);
    grid->itemAtPosition(2, 2)->setAlignment(Qt::AlignHCenter);
    grid->addWidget(refusal_, 4, 0, 1, 4);

    connect(sources_, &ChoiceBox::indexChosen, this,
            [this](int index) { setSource(sources_->itemData(index).value<Id>()); });
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::vector<Id>& ids = document_.selection().ids();
        if (ids.size() == 1 && hasSource(document_.scene(), entryOf(document_.scene(), {ids.front()}))) {
            setSource(ids.front());
        }
    });
    connect(&document, &Document::sceneReset, this, [this] { setSource(0); });
}

NumberField* SweepForm::makeField(Field field, const QString& name, const QString& title, const NumberRange& range) {
    auto* box = fields_[field] = new NumberField(range, NumberField::Empty::Allowed);
    box->setObjectName("sweep." + name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    connect(box, &NumberField::numberEntered, this, [this, field](std::optional<double> value) {
        typed_[field] = value;
        refresh();
    });
    connect(box, &NumberField::refusalChanged, this, [this](const QString& reason) { showRefusal(*refusal_, reason); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        claimKey(*box, key, [this] { Q_EMIT submitted(); });
    }
    return box;
}

void SweepForm::setSource(Id source) {
    const bool wasChosen = std::exchange(chosen_, source) == source;
    if (source == 0 || (!wasChosen && source != source_)) {
        std::fill(typed_.begin(), typed_.begin() + Shots, std::nullopt);
    }
    if (isVisible()) {
        refresh();
    }
}

void SweepForm::listSources() {
    const Scene& scene = document_.committedScene();
    std::vector<Id> ids = shotSources(scene);
    source_ = std::ranges::count(ids, chosen_) > 0 ? chosen_ : ids.empty() ? 0 : ids.front();
    ids.resize(std::min(ids.size(), mostListedSources));
    if (source_ != 0 && std::ranges::count(ids, source_) == 0) {
        ids.push_back(source_);
    }
    sources_->clear();
    for (const Id id : ids) {
        sources_->addItem(AnalysisWords(scene).nameOf(id), QVariant::fromValue(id));
    }
    sources_->setCurrentIndex(sources_->findData(QVariant::fromValue(source_)));
}

void SweepForm::refresh() {
    listSources();
    const auto usual = numbersOfPlan(sweepPlanFor(document_.committedScene(), source_).value_or(SweepPlan()));
    for (std::size_t i = 0; i < FieldCount; ++i) {
        const std::optional<double>& typed = typed_[i];
        fields_[i]->display(typed ? shownNumber(*typed) : QString(), shownNumber(usual[i]));
    }
}

std::optional<SweepPlan> SweepForm::enterPlan() {
    if (!std::ranges::all_of(fields_, &NumberField::commit)) {
        return std::nullopt;
    }
    refresh();
    std::optional<SweepPlan> plan = sweepPlanFor(document_.committedScene(), source_);
    showRefusal(*refusal_, plan ? QString() : tr("Add a launcher or a ball to shoot."));
    if (plan) {
        const auto number = [&, usual = numbersOfPlan(*plan)](Field i) { return typed_[i].value_or(usual[i]); };
        plan->angle = rangeBetween(number(AngleFrom), number(AngleTo));
        plan->speed = rangeBetween(number(SpeedFrom), number(SpeedTo));
        plan->shots = static_cast<std::int64_t>(number(Shots));
        plan->seconds = number(Seconds);
    }
    return plan;
}

}  // namespace carom

#include "moc_sweep_form.cpp"
