use damas_coach::practice::Schedule;

const NEW: Schedule = Schedule { streak: 0, due_day: Some(0) };

#[test]
fn each_success_brings_a_longer_rest_until_it_is_learnt() {
    let (mut schedule, mut days) = (NEW.after(true, 100), Vec::new());
    while let Some(day) = schedule.due_day {
        days.push(day);
        schedule = schedule.after(true, day);
    }
    assert_eq!(days, [101, 104, 111, 132]);
    assert_eq!(schedule.after(true, 200), schedule);
}

#[test]
fn a_miss_brings_it_back_tomorrow_and_an_early_success_changes_nothing() {
    let resting = NEW.after(true, 100).after(true, 101);
    assert_eq!(resting.after(true, 101), resting);
    let missed = resting.after(false, 102);
    assert_eq!(missed, Schedule { streak: 0, due_day: Some(103) });
    assert_eq!(missed.after(true, 102), missed);
}
