//! Sound effects, synthesised sample by sample.

/// Samples a second.
pub const SAMPLE_RATE: f32 = 22_050.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Line,
    Stamp,
    Win,
    Loss,
    Draw,
    /// Calls the person back to a tab that is hidden.
    Call,
}

impl Sound {
    /// Mono samples between -1 and 1.
    pub fn samples(self) -> Vec<f32> {
        match self {
            Sound::Line => pencil_scratch(),
            Sound::Stamp => stamp_thud(),
            Sound::Win => chime(&[523.3, 659.3, 784.0, 1046.5], 0.11),
            Sound::Loss => chime(&[392.0, 349.2, 293.7], 0.2),
            Sound::Call => chime(&[784.0, 659.3], 0.25),
            Sound::Draw => chime(&[440.0, 440.0, 587.3], 0.16),
        }
    }
}

fn render(seconds: f32, sample: &mut dyn FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * SAMPLE_RATE) as u32).map(|index| sample(index as f32 / SAMPLE_RATE)).collect()
}

/// The sine of this many whole turns, to within 0.002. `f32::sin` would add 3 KB to the first download.
fn wave(turns: f32) -> f32 {
    let phase = 1.0 - 2.0 * (turns - turns.floor());
    let parabola = 4.0 * phase * (1.0 - phase.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// White noise with its highs cut; the lower `brightness`, the duller.
fn noise(brightness: f32) -> impl FnMut() -> f32 {
    let (mut state, mut level) = (1_u32, 0.0);
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        level += brightness * (state as i32 as f32 / i32::MAX as f32 - level);
        level
    }
}

fn pencil_scratch() -> Vec<f32> {
    const SECONDS: f32 = 0.19;
    // The same noise, dulled, is taken away, which leaves a band of hiss.
    let (mut hiss, mut rumble) = (noise(0.6), noise(0.25));
    render(SECONDS, &mut |time| {
        let progress = time / SECONDS;
        let pressure = (progress * 8.0).min(1.0) * (1.0 - progress);
        (hiss() - rumble()) * pressure * (0.42 + 0.12 * wave(47.0 * time))
    })
}

fn stamp_thud() -> Vec<f32> {
    let mut slap = noise(0.3);
    render(0.2, &mut |time| {
        let body = wave((210.0 - 330.0 * time) * time) * (-28.0 * time).exp();
        (0.55 * body + 0.4 * slap() * (-90.0 * time).exp()) * (time * 900.0).min(1.0)
    })
}

/// Notes on a toy xylophone, after a rest in which the last stamp is heard.
fn chime(pitches: &[f32], beat: f32) -> Vec<f32> {
    const REST: f32 = 0.25;
    const RING: f32 = 0.55;
    render(REST + beat * pitches.len() as f32 + RING, &mut |time| {
        let note = |(index, pitch): (usize, &f32)| {
            let age = time - REST - beat * index as f32;
            if !(0.0..RING).contains(&age) {
                return 0.0;
            }
            0.24 * wave(pitch * age) * (age * 400.0).min(1.0) * (-9.0 * age).exp()
        };
        pitches.iter().enumerate().map(note).sum()
    })
}

#[test]
fn the_wave_is_a_sine() {
    for turns in (0..3000).map(|step| step as f32 / 997.0) {
        assert!((wave(turns) - (std::f32::consts::TAU * turns).sin()).abs() < 0.002, "{turns}");
    }
}
