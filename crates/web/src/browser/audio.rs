//! Plays sound effects. One that cannot be played at once is dropped, so none pile up while the browser blocks audio.

use dotbox_app::sound::{SAMPLE_RATE, Sound};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

/// Long enough for a new board to be painted, and shorter than anyone takes to choose a line.
const PAINT_MILLIS: u32 = 100;
const TOO_LATE_MILLIS: f64 = 250.0;
/// A running audio context keeps the processor awake.
const IDLE_MILLIS: u32 = 20_000;

thread_local! {
    static TOUCHED: Cell<bool> = const { Cell::new(false) };
    static PLAYED: Cell<u32> = const { Cell::new(0) };
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static BUFFERS: RefCell<Vec<(Sound, AudioBuffer)>> = const { RefCell::new(Vec::new()) };
}

/// Opening the audio device holds the page for as long as several frames, so it is done between a board's appearing and
/// its first line.
pub fn prepare_soon() {
    super::after(PAINT_MILLIS, || {
        if CONTEXT.with_borrow(Option::is_none)
            && let Ok(context) = context()
        {
            _ = [Sound::Line, Sound::Stamp].map(|sound| buffer(&context, sound));
            // A browser that needs no gesture starts it at once.
            _ = context.suspend();
        }
    });
}

fn context() -> Result<AudioContext, JsValue> {
    let context = CONTEXT.take().map_or_else(AudioContext::new, Ok)?;
    CONTEXT.set(Some(context.clone()));
    Ok(context)
}

pub fn listen() {
    for gesture in ["pointerdown", "keydown", "click"] {
        super::on_window(gesture, |_| TOUCHED.set(true));
    }
}

pub fn play(sound: Sound) {
    if TOUCHED.get() {
        super::spawn(async move { _ = play_now(sound).await });
    }
}

async fn play_now(sound: Sound) -> Result<(), JsValue> {
    let context = context()?;
    if context.state() != AudioContextState::Running {
        let asked_at = js_sys::Date::now();
        JsFuture::from(context.resume()?).await?;
        if js_sys::Date::now() - asked_at > TOO_LATE_MILLIS {
            return Ok(());
        }
    }
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer(&context, sound)?));
    source.connect_with_audio_node(&context.destination())?;
    source.start()?;

    let count = PLAYED.get().wrapping_add(1);
    PLAYED.set(count);
    super::after(IDLE_MILLIS, move || {
        if PLAYED.get() == count {
            _ = context.suspend();
        }
    });
    Ok(())
}

fn buffer(context: &AudioContext, sound: Sound) -> Result<AudioBuffer, JsValue> {
    BUFFERS.with_borrow_mut(|buffers| {
        if let Some((_, buffer)) = buffers.iter().find(|(made, _)| *made == sound) {
            return Ok(buffer.clone());
        }
        let samples = sound.samples();
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        buffers.push((sound, buffer.clone()));
        Ok(buffer)
    })
}
