#include "tests/bench/timed_player.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QDeadlineTimer>
#include <ctime>

#include "tests/bench/inputs.h"

namespace terrain::test {

double thread_milliseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (1e3 * static_cast<double>(time.tv_sec)) + (static_cast<double>(time.tv_nsec) / 1e6);
}

TimedPlayer::TimedPlayer() {
  Player::SetUp();
  window().resize(1920, 1080);
  for (const auto turn : {&QAbstractEventDispatcher::awake, &QAbstractEventDispatcher::aboutToBlock})
    QObject::connect(QAbstractEventDispatcher::instance(), turn, &listener_, [this] { end_stretch(); });
  wait_for_quiet();
}

void TimedPlayer::end_stretch() {
  const double now = thread_milliseconds();
  longest_stretch_ = std::max(longest_stretch_, now - std::exchange(stretch_began_, now));
}

void TimedPlayer::open(const QString& name) {
  window().open(input_file(name));
  wait_for_quiet();
}

void TimedPlayer::wait_until(const std::function<bool()>& holds) {
  const QDeadlineTimer patience(120'000);
  // What one turn finds done may have left work for the next two.
  for (int turns = 0; turns < 3; turns = holds() ? turns + 1 : 0) {
    if (patience.hasExpired()) throw std::runtime_error("the window did not answer in two minutes");
    if (turns == 0) QThread::usleep(500);
    QApplication::processEvents();
  }
}

void TimedPlayer::wait_for_paint() const {
  wait_until([&view = board()] { return view.is_painted(); });
}

void TimedPlayer::wait_for_quiet() const {
  wait_until([&view = board()] { return view.is_painted() && Job::pool().activeThreadCount() == 0; });
}

Figure TimedPlayer::time(const std::function<void()>& work) {
  end_stretch();
  longest_stretch_ = 0;
  const double answer = milliseconds_for([&] {
    work();
    wait_for_paint();
  });
  wait_for_quiet();
  return {longest_stretch_, in_ms(answer) + "; held " + in_ms(longest_stretch_)};
}

Figure TimedPlayer::time_frames(int count, const std::function<void(int)>& frame) {
  std::vector<double> frames;
  time([&] {
    for (int number = 0; number < count; ++number) {
      const double before = thread_milliseconds();
      frame(number);
      QApplication::processEvents();
      frames.push_back(thread_milliseconds() - before);
    }
  });
  return {percentile(frames, 0.99), in_ms(percentile(frames, 0.99)) + " a frame; held " + in_ms(longest_stretch_)};
}

}  // namespace terrain::test
