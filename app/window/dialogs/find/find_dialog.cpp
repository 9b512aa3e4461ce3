#include "app/window/dialogs/find/find_dialog.h"

#include <QDialogButtonBox>
#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/analysis/balance/standing.h"
#include "core/base/errors.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

using Tests = std::vector<std::pair<QString, std::string>>;

Tests shape_tests(const Plan& blank, const std::string& kind) {
  Tests tests{{FindDialog::tr("With a %1").arg(to_qt(kind)), kind + "=any"},
              {FindDialog::tr("No %1").arg(to_qt(kind)), kind + "=none"}};
  for (const Choice& choice : route_shapes(blank, kind)) {
    if (choice.id != kNone) tests.emplace_back(to_qt(choice.label), kind + "=" + choice.id);
  }
  return tests;
}

Tests piece_tests(const Plan& blank) {
  const RuleTables& rules = blank.rules();
  Tests kinds;
  Tests types;
  for (const bool loose : {false, true}) {
    for (const TerrainKind& kind : kinds_on_offer(blank.board, rules, loose)) {
      if (kind.id == kScatter) continue;
      kinds.emplace_back(FindDialog::tr("Any %1").arg(to_qt(kind.id).replace('-', ' ')), "has=" + kind.id);
      for (const std::string& id : kind.types)
        types.emplace_back(to_qt(rules.type(id).name), "has=" + rules.type(id).name);
    }
  }
  std::ranges::sort(types);
  kinds.insert(kinds.end(), types.begin(), types.end());
  return kinds;
}

}  // namespace

FindDialog::FindDialog(BoardSettings settings, std::function<Seed()> fresh_seed, QWidget& window)
    : QDialog(&window),
      settings_(std::move(settings)),
      fresh_seed_(std::move(fresh_seed)),
      even_(new QCheckBox(tr("&Even as dealt"), this)),
      gallery_(new Gallery(this)),
      news_(new_label("", this)),
      progress_(new QProgressBar(this)),
      more_(new_button("", this)) {
  setWindowTitle(tr("Find me a board"));
  auto* filters = new QHBoxLayout;
  add_filters(*filters);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
  news_->setObjectName("news");
  progress_->setRange(0, kBoards);
  progress_->setFormat(tr("%v of %m"));
  progress_->setMaximumWidth(ems(window, 12));
  new_column({filters, Stretched{gallery_},
              new_row({Stretched{.widget = news_, .is_centred = true}, progress_, more_, buttons})},
             this);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(gallery_, &QListWidget::itemClicked, this, &QDialog::accept);
  connect(gallery_, &QListWidget::itemActivated, this, &QDialog::accept);
  connect(more_, &QPushButton::clicked, this, [this] {
    if (searching_.is_running()) {
      searching_.cancel();
    } else {
      search();
    }
  });
  connect(&searching_, &Job::ended, this, &FindDialog::show_progress);
  connect(&searching_, &Job::failed, news_, &QLabel::setText);
  resize(window.size() * 0.92);
  QMetaObject::invokeMethod(more_, "click", Qt::QueuedConnection);
}

void FindDialog::add_filters(QHBoxLayout& row) {
  const Plan blank = new_plan(settings_, 0);
  const RuleSetInfo& info = blank.info();
  even_->setChecked(judge(blank).limits_gaps());
  even_->setVisible(judge(blank).limits_gaps());
  connect(even_, &QCheckBox::toggled, this, &FindDialog::search);
  row.addWidget(even_);
  if (!info.routes.empty()) {
    add_choices(row, tr("Road"), shape_tests(blank, "road"));
    add_choices(row, tr("River"), shape_tests(blank, "river"));
    Tests least;
    Tests most;
    for (int count = 0; count <= 8; ++count) {
      if (count > 0) least.emplace_back(tr("At least %1").arg(count), "structures>=" + std::to_string(count));
      most.emplace_back(tr("At most %1").arg(count), "structures<=" + std::to_string(count));
    }
    add_choices(row, tr("Least structures"), least);
    add_choices(row, tr("Most structures"), most);
  }
  add_choices(row, tr("Must have"), piece_tests(blank));
  Tests named;
  for (const Scenario& scenario : scenarios())
    named.emplace_back(to_qt(scenario.name), "scenario=" + std::string(scenario.id));
  add_choices(row, tr("Scenario"), named);
}

void FindDialog::add_choices(QHBoxLayout& row, const QString& name, const Tests& tests) {
  QComboBox* list = lists_.emplace_back(new QComboBox(this));
  list->setObjectName(name);
  list->setAccessibleName(name);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list->addItem(tr("Any"));
  for (const auto& [text, test] : tests) list->addItem(text, to_qt(test));
  connect(list, &QComboBox::currentIndexChanged, this, &FindDialog::search);
  QLabel* label = new_label("small", this, name);
  QBoxLayout* column = new_column({label, list});
  column->setSpacing(2);
  row.addLayout(column, 1);
}

std::vector<std::string> FindDialog::tests() const {
  std::vector<std::string> all;
  if (even_->isChecked()) all.emplace_back("even");
  for (const QComboBox* list : lists_) {
    if (list->currentIndex() > 0) all.push_back(list->currentData().toString().toStdString());
  }
  return all;
}

void FindDialog::search() {
  searching_.cancel();
  found_.clear();
  gallery_->keep_first(0);
  news_->clear();
  BoardFilter wanted;
  try {
    wanted = filter_from(tests(), settings_);
  } catch (const ChoiceError& error) {
    news_->setText(QString::fromUtf8(error.what()));
    show_progress();
    return;
  }
  searching_.start([this, settings = settings_, wanted, first = fresh_seed_()](const Progress& progress) {
    constexpr int kSeedsForNews = 20;
    BoardSearch search(settings, wanted, first);
    int tried = 0;
    const auto watcher = [&](int missed) {
      progress.check();
      if (++tried % kSeedsForNews == 0)
        progress.post([this, seeds = std::max(tried, missed)] { news_->setText(tr("%L1 seeds tried").arg(seeds)); });
    };
    for (int board = 0; board < kBoards; ++board) progress.post([this, plan = search.next(watcher)] { take(plan); });
  });
  show_progress();
}

void FindDialog::take(const Plan& plan) {
  gallery_->show_board(gallery_->count(), found_.emplace_back(plan), tr("Seed %1").arg(plan.dice_seed()));
  if (found_.size() == kBoards) news_->setText(tr("Click a board to open it, with all its cards and rolls."));
  show_progress();
}

void FindDialog::show_progress() {
  progress_->setValue(gallery_->count());
  progress_->setVisible(searching_.is_running());
  more_->setText(searching_.is_running() ? tr("&Stop") : tr("Twelve &more"));
}

}  // namespace terrain
