#pragma once

#include <QObject>
#include <QVariantAnimation>

#include "app/window/animation/reveal.h"
#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// Plays the reveal of each change to the session. The plan has changed already, so nothing ever waits for it.
class Animator : public QObject {
  Q_OBJECT

 public:
  Animator(const Session& session, const Preferences& preferences);

  [[nodiscard]] const Reveal& reveal() const { return reveal_; }
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] bool is_playing() const { return time_ < reveal_.length; }
  /// A duration at the normal speed, in real milliseconds at the present speed.
  [[nodiscard]] int paced(double duration) const;

  /// Jumps to the last frame.
  void finish();

 signals:
  /// A new reveal has begun. A frame follows.
  void begun();
  void frame();
  void finished();

 protected:
  /// A key pressed anywhere ends the reveal, and then acts as usual.
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void play(const Session& session, Motion motion);

  const Preferences& preferences_;
  Reveal reveal_;
  double time_ = 0;
  QVariantAnimation clock_;
};

}  // namespace terrain
