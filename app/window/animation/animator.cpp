#include "app/window/animation/animator.h"

#include <QCoreApplication>
#include <QEvent>
#include <array>

namespace terrain {
namespace {

Reveal reveal_of(const Session& session, const std::shared_ptr<const Snapshot>& before = nullptr) {
  const std::shared_ptr<const Snapshot> now = std::make_shared<const Snapshot>(session.plan(), session.status());
  return {before != nullptr ? before : now, now};
}

}  // namespace

Animator::Animator(const Session& session, const Preferences& preferences)
    : preferences_(preferences), reveal_(reveal_of(session)) {
  clock_.setStartValue(0.0);
  clock_.setEndValue(1.0);
  connect(&session, &Session::changed, this, [this, &session](Motion motion) { play(session, motion); });
  connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
    if (clock_.state() != QAbstractAnimation::Running || share.toDouble() >= 1) return;
    time_ = share.toDouble() * reveal_.length;
    emit frame();
  });
  connect(&clock_, &QVariantAnimation::finished, this, &Animator::finish);
  QCoreApplication::instance()->installEventFilter(this);
}

int Animator::paced(double duration) const {
  constexpr std::array kFactors{0.0, 0.5, 1.0, 1.8};
  return qRound(duration * kFactors.at(static_cast<std::size_t>(preferences_.speed())));
}

void Animator::play(const Session& session, Motion motion) {
  clock_.stop();
  const bool moves = motion == Motion::Animated && preferences_.speed() != Speed::Off;
  reveal_ = reveal_of(session, moves ? reveal_.after : nullptr);
  time_ = 0;
  emit begun();
  emit frame();
  if (is_playing()) {
    clock_.setDuration(paced(reveal_.length));
    clock_.start();
  } else {
    emit finished();
  }
}

void Animator::finish() {
  if (!is_playing()) return;
  clock_.stop();
  time_ = reveal_.length;
  emit frame();
  emit finished();
}

bool Animator::eventFilter(QObject* /*watched*/, QEvent* event) {
  // Every key is first offered as a shortcut override, even one that a menu's shortcut then takes.
  const QEvent::Type type = event->type();
  if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) finish();
  return false;
}

}  // namespace terrain
