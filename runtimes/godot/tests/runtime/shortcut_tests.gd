extends "runtime_test.gd"
## The ways in which the runtime saves work must change no result.

const TICK := 11_760_000


func test_a_players_countdown_ends_just_as_the_frame_changes() -> void:
	for speed: float in [1.0, 0.37, -1.0, -2.913, 1000.0]:
		var player := FlipbookPlayer.new(hero, "run")
		player.set_speed(speed)
		check(player.flicks_until_change(), 0)
		var countdown := player.advance_flicks(1234)
		for i in 20:
			var frame := player.frame()
			check(player.advance_flicks(countdown - 1), 1)
			check(player.frame(), frame)
			countdown = player.advance_flicks(1)
			check(player.frame() != frame)
		player.set_paused(true)
		check(player.advance_flicks(1), FlipbookDescriptor.LONGEST_TIME)


func test_steps_saved_up_within_a_machines_countdown_change_nothing() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	var eager := FlipbookMachine.new(hero)
	var lazy := FlipbookMachine.new(hero)
	var saved_up := 0
	var calls := 0
	var states := {}
	for tick in 4000:
		var expected: Array[FlipbookEvent] = []
		var events: Array[FlipbookEvent] = []
		if dice.randi_range(0, 30) == 0:
			lazy.advance_flicks(saved_up, events.append)
			saved_up = 0
			var speed := dice.randi_range(-1, 4)
			for machine: FlipbookMachine in [eager, lazy]:
				machine.set_parameter("speed", speed)
				machine.set_parameter("attack", tick % 2)
			check(lazy.save(), eager.save())
		eager = eager.copy()  # A copy has no countdown, so it does all the work.
		eager.advance_flicks(TICK, expected.append)
		saved_up += TICK
		if saved_up >= lazy.flicks_until_change():
			lazy.advance_flicks(saved_up, events.append)
			saved_up = 0
			calls += 1
		check([lazy.state(), lazy.pose(), events], [eager.state(), eager.pose(), expected])
		states[lazy.state()] = true
	check(states.size(), 4)
	check(calls < 3000)


func test_only_a_value_that_crosses_a_condition_wakes_a_machine() -> void:
	var machine := FlipbookMachine.new(hero)
	machine.advance(0.01)
	machine.set_parameter("speed", 1.9)
	check(machine.flicks_until_change(), 90 * MS)
	machine.set_parameter("speed", 2.1)
	check(machine.flicks_until_change(), 0)


func test_collecting_gives_a_player_what_a_handler_gets() -> void:
	for clip: String in ["run", "swing"]:
		for speed: float in [1.0, -0.77]:
			var player := FlipbookPlayer.new(hero, clip)
			player.set_speed(speed)
			var other := player.copy()
			var expected: Array[FlipbookEvent] = []
			var events: Array[FlipbookEvent] = []
			for step: int in [500 * MS, 30_001 * MS]:
				player.advance_flicks(step, expected.append)
				other.advance_collecting(step, events)
				check(other.save(), player.save())
			check(names_of(events), names_of(expected))


func test_collecting_gives_a_machine_what_a_handler_gets() -> void:
	# At the first speed it stays in one loop, and at the second it goes round two states.
	for speed: float in [3.0, -1.0]:
		var machine := FlipbookMachine.new(hero)
		machine.enter(hero.machine.find_state("rest"))
		machine.set_parameter("speed", speed)
		var other := machine.copy()
		var expected: Array[FlipbookEvent] = []
		var events: Array[FlipbookEvent] = []
		machine.advance_flicks(30_001 * MS, expected.append)
		other.advance_collecting(30_001 * MS, events)
		check(names_of(events), names_of(expected))
		check(other.save(), machine.save())


func test_playing_on_makes_no_objects() -> void:
	var player := FlipbookPlayer.new(hero, "run")
	var outfit := FlipbookOutfit.new(hero)
	var machine := FlipbookMachine.new(hero)
	var ignore := func(_event: FlipbookEvent) -> void: pass
	var made := 0
	# The first round makes each pose and item.
	for attempt in 2:
		machine.enter(0)
		made = -_objects_made()
		for tick in 600:
			machine.fire("attack")
			machine.set_parameter("speed", 3 if tick % 200 > 150 else 0)
			machine.face(Vector2.LEFT)
			machine.advance_flicks(TICK, ignore)
			player.advance_flicks(TICK, ignore)
			outfit.draw_list(player)
			outfit.draw_list(machine.player())
		made += _objects_made() - 1
	check(made, 0)


func test_nothing_is_left_once_the_last_reference_goes() -> void:
	var before := Performance.get_monitor(Performance.OBJECT_COUNT)
	_use_a_descriptor()
	check(Performance.get_monitor(Performance.OBJECT_COUNT), before)


func _use_a_descriptor() -> void:
	var descriptor := FlipbookDescriptor.load_file(FIXTURE)
	var machine := FlipbookMachine.new(descriptor)
	var outfit := FlipbookOutfit.new(descriptor)
	outfit.hold("hand", "idle")
	outfit.draw_list(machine.player())
	machine.set_parameter("speed", 3)
	machine.advance(100.0)
	machine.restore(machine.save())


# An object's id has a count of all the objects so far, above the 24 bits of its slot.
func _objects_made() -> int:
	return (RefCounted.new().get_instance_id() >> 24) & 0xFFFFFFFF
