extends Node2D
## All of the demo's code. The export's state machine picks the fox's clips.

const RUN_SPEED := 130.0
const JUMP_SPEED := 370.0
const GRAVITY := 1100.0

var hits := 0

@onready var fox: CharacterBody2D = $Fox
@onready var sprite: FlipbookSprite2D = $Fox/Sprite
@onready var dummy: FlipbookSprite2D = $Dummy/Sprite
@onready var score: Label = $Score


func _physics_process(delta: float) -> void:
	var is_busy := sprite.get_state() in ["celebrate", "die", "explode"]
	fox.velocity.x = 0.0 if is_busy else Input.get_axis("left", "right") * RUN_SPEED
	fox.velocity.y += GRAVITY * delta
	if Input.is_action_just_pressed("jump") and fox.is_on_floor() and not is_busy:
		fox.velocity.y = -JUMP_SPEED
	fox.move_and_slide()

	sprite.face(Vector2(fox.velocity.x, 0))
	sprite.set_parameter("speed", absf(fox.velocity.x))
	sprite.set_parameter("vy", fox.velocity.y)
	sprite.set_parameter("onGround", fox.is_on_floor())
	for trigger: String in ["attack", "celebrate", "die"]:
		if Input.is_action_just_pressed(trigger):
			sprite.fire(trigger)


func _on_hit_area_entered(_target: Area2D) -> void:
	hits += 1
	score.text = "Hits: %d" % hits
	dummy.restart()
