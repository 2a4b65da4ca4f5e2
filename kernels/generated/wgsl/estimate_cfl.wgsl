@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(37) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> state_: array<atomic<i32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn float_from_wide(x: vec2u, is_signed: bool) -> f32 {
	let is_negative = is_signed && i32(x.y) < 0;
	let size = vec2f(negate_if(x, is_negative));
	return (size.y * 0x1p32f + size.x) * select(1.0, -1.0, is_negative);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[21u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u + 40u]));
		let v9 = u32(atomicLoad(&state_[v7 * 4u + 41u]));
		let v10 = u32(atomicLoad(&state_[v7 * 4u + 42u]));
		let v11 = u32(atomicLoad(&state_[v7 * 4u + 43u]));
		let v12 = u32(atomicLoad(&state_[v7 * 4u + 44u]));
		let v13 = u32(atomicLoad(&state_[v7 * 4u + 45u]));
		let v14 = u32(atomicLoad(&state_[v7 * 4u + 46u]));
		let v15 = u32(atomicLoad(&state_[v7 * 4u + 47u]));
		let v16 = (1f / float_from_wide(wide_add(vec2u(v14, v15), vec2u(1u, 0u)), false));
		let v17 = (v16 * float_from_wide(vec2u(v8, v9), true));
		let v18 = (v16 * float_from_wide(vec2u(v10, v11), true));
		let v19 = (v16 * float_from_wide(vec2u(v12, v13), true));
		let v20 = bitcast<f32>(signature_[17u].x);
		let v21 = (1f / (v20 * v20));
		let v22 = u32(atomicLoad(&state_[v7 * 4u]));
		let v23 = (v6 << 2u);
		var v24 = 0u;
		var v25 = vec2u(0u, 0u);
		var v26 = 0u;
		if (v23 < v22) {
			let v27 = (v22 + 4294967295u);
			let v28 = signature_[19u].z;
			let v29 = signature_[10u].x;
			let v30 = signature_[15u].z;
			let v31 = select(4u, 6u, (signature_[2u].z == 0u));
			let v32 = signature_[19u].x;
			let v33 = signature_[15u].x;
			let v34 = signature_[16u].z;
			let v35 = (v34 > 2097152u);
			let v36 = ((signature_[16u].x + 5u) / 6u);
			let v37 = (v36 << 2u);
			let v38 = (signature_[8u].z != 0u);
			let v39 = bitcast<f32>(signature_[21u].z);
			let v40 = bitcast<f32>(signature_[5u].x);
			let v41 = bitcast<f32>(signature_[5u].y);
			let v42 = bitcast<f32>(signature_[5u].z);
			let v43 = bitcast<f32>(signature_[2u].w);
			let v44 = bitcast<f32>(signature_[3u].x);
			let v45 = bitcast<f32>(signature_[3u].y);
			let v46 = bitcast<f32>(signature_[3u].z);
			let v47 = bitcast<f32>(signature_[3u].w);
			let v48 = bitcast<f32>(signature_[4u].x);
			let v49 = bitcast<f32>(signature_[4u].y);
			let v50 = bitcast<f32>(signature_[4u].z);
			let v51 = bitcast<f32>(signature_[4u].w);
			let v52 = bitcast<f32>(signature_[6u].z);
			let v53 = bitcast<f32>(signature_[6u].w);
			let v54 = bitcast<f32>(signature_[7u].x);
			let v55 = (((v52 * v52) + (v53 * v53)) + (v54 * v54));
			let v56 = (!((abs(v39) * v55) < 1e-20f));
			let v57 = sqrt(v55);
			let v58 = (v39 * v57);
			let v59 = (1f / v57);
			let v60 = (v52 * v59);
			let v61 = (v53 * v59);
			let v62 = (v54 * v59);
			let v63 = (abs(v58) < 0.03f);
			let v64 = ((v45 * v61) - (v44 * v62));
			let v65 = ((v43 * v62) - (v45 * v60));
			let v66 = ((v44 * v60) - (v43 * v61));
			let v67 = ((v48 * v61) - (v47 * v62));
			let v68 = ((v46 * v62) - (v48 * v60));
			let v69 = ((v47 * v60) - (v46 * v61));
			let v70 = ((v51 * v61) - (v50 * v62));
			let v71 = ((v49 * v62) - (v51 * v60));
			let v72 = ((v50 * v60) - (v49 * v61));
			let v73 = bitcast<f32>(signature_[5u].w);
			let v74 = bitcast<f32>(signature_[6u].x);
			let v75 = bitcast<f32>(signature_[6u].y);
			let v76 = (v40 + (v39 * v73));
			let v77 = (v41 + (v39 * v74));
			let v78 = (v42 + (v39 * v75));
			let v79 = bitcast<f32>(signature_[7u].y);
			let v80 = bitcast<f32>(signature_[7u].z);
			let v81 = bitcast<f32>(signature_[7u].w);
			let v82 = bitcast<f32>(signature_[0u].z);
			let v83 = (v82 * select(3.2f, 2.5f, (signature_[9u].x == 0u)));
			let v84 = signature_[20u].x;
			let v85 = (signature_[20u].y != 0u);
			let v86 = signature_[20u].z;
			let v87 = signature_[13u].x;
			let v88 = (signature_[13u].z != 0u);
			let v89 = bitcast<f32>(signature_[10u].z);
			let v90 = bitcast<f32>(signature_[10u].w);
			let v91 = bitcast<f32>(signature_[11u].x);
			let v92 = bitcast<f32>(signature_[11u].y);
			let v93 = bitcast<f32>(signature_[11u].z);
			let v94 = bitcast<f32>(signature_[11u].w);
			let v95 = (v82 * v82);
			let v96 = signature_[12u].x;
			let v97 = (v82 * 0.25f);
			let v98 = (v97 * 0.99f);
			let v99 = bitcast<f32>(signature_[0u].w);
			let v100 = bitcast<f32>(signature_[18u].y);
			let v101 = (v17 * v100);
			let v102 = (v18 * v100);
			let v103 = (v19 * v100);
			let v104 = signature_[18u].z;
			let v105 = select(sin(v58), (v58 * (1f - ((v58 * v58) / 6f))), v63);
			let v106 = select((1f - cos(v58)), (v58 * (v105 * 0.5f)), v63);
			let v107 = ((v43 + (v64 * v105)) + (((v61 * v66) - (v62 * v65)) * v106));
			let v108 = ((v44 + (v65 * v105)) + (((v62 * v64) - (v60 * v66)) * v106));
			let v109 = ((v45 + (v66 * v105)) + (((v60 * v65) - (v61 * v64)) * v106));
			let v110 = ((v46 + (v67 * v105)) + (((v61 * v69) - (v62 * v68)) * v106));
			let v111 = ((v47 + (v68 * v105)) + (((v62 * v67) - (v60 * v69)) * v106));
			let v112 = ((v48 + (v69 * v105)) + (((v60 * v68) - (v61 * v67)) * v106));
			let v113 = ((v49 + (v70 * v105)) + (((v61 * v72) - (v62 * v71)) * v106));
			let v114 = ((v50 + (v71 * v105)) + (((v62 * v70) - (v60 * v72)) * v106));
			let v115 = ((v51 + (v72 * v105)) + (((v60 * v71) - (v61 * v70)) * v106));
			let v116 = v33 + u32(i32(((v34 << 2u) * v36)) >> 2u);
			var v117 = v23;
			var v118 = 0f;
			var v119 = vec2u(0u, 0u);
			var v120 = 0u;
			var v121 = v6;
			var v122 = u32();
			var v123 = vec2u();
			var v124 = f32();
			loop {
				let v125 = v117;
				let v126 = v118;
				let v127 = v119;
				let v128 = v120;
				let v129 = v121;
				let v130 = (((v129 >> 16u) ^ v129) * 2246822507u);
				let v131 = (((v130 >> 13u) ^ v130) * 3266489909u);
				let v132 = min(((((v131 >> 16u) ^ v131) & 3u) | v125), v27);
				let v133 = v28 + v132;
				let v134 = motion_[v133];
				let v135 = bitcast<f32>(v134.x);
				let v136 = bitcast<f32>(v134.y);
				let v137 = bitcast<f32>(v134.z);
				let v138 = v29 + ((v134.w >> 24u) & 15u) * 6u;
				let v139 = v30 * 4u + v132;
				let v140 = neighbor_count_[v139];
				var v141 = v128;
				var v142 = v127;
				var v143 = v126;
				if (v140 >= v31) {
					var v144 = v126;
					var v145 = v127;
					var v146 = v128;
					if (materials_[v138 + 4u].x == 0u) {
						let v147 = v32 + v132;
						let v148 = point_[v147];
						let v149 = bitcast<f32>(v148.x);
						let v150 = bitcast<f32>(v148.y);
						let v151 = bitcast<f32>(v148.z);
						let v152 = select(v140, 0u, (v140 == 4294967295u));
						let v153 = v33 + v132;
						let v154 = neighbors_[v153 * 4u];
						let v155 = neighbors_[v153 * 4u + 1u];
						let v156 = neighbors_[v153 * 4u + 2u];
						let v157 = neighbors_[v153 * 4u + 3u];
						var v158 = 0u;
						if v35 {
							let v159 = v116 * 4u + v132;
							let v160 = neighbors_[v159];
							v158 = v160;
						}
						var v161 = 0f;
						if (v152 != 0u) {
							let v162 = v33 * 4u + v132;
							var v163 = v157;
							var v164 = v156;
							var v165 = v155;
							var v166 = v154;
							var v167 = 0u;
							var v168 = 1u;
							var v169 = v158;
							var v170 = 0f;
							var v171 = f32();
							loop {
								let v172 = v163;
								let v173 = v164;
								let v174 = v165;
								let v175 = v166;
								let v176 = v167;
								let v177 = v168;
								let v178 = v169;
								let v179 = v170;
								let v180 = (v175 & 2097151u);
								let v181 = (rotate_in(v174, v175, 11u) & 2097151u);
								let v182 = (v174 >> 10u);
								let v183 = (v173 & 2097151u);
								let v184 = (rotate_in(v172, v173, 11u) & 2097151u);
								let v185 = (v172 >> 10u);
								var v186 = v180;
								var v187 = v181;
								var v188 = v182;
								var v189 = v183;
								var v190 = v184;
								var v191 = v185;
								if (v178 != 0u) {
									v186 = (((v178 << 21u) & 31457280u) | v180);
									v187 = (((v178 << 17u) & 31457280u) | v181);
									v188 = (((v178 << 13u) & 31457280u) | v182);
									v189 = (((v178 << 9u) & 31457280u) | v183);
									v190 = (((v178 << 5u) & 31457280u) | v184);
									v191 = (((v178 << 1u) & 31457280u) | v185);
								}
								let v192 = (v176 + 6u);
								let v193 = (v192 < v152);
								let v194 = (!v193);
								var v195 = v172;
								var v196 = v173;
								var v197 = v174;
								var v198 = v175;
								var v199 = v178;
								if v193 {
									let v200 = v153 + (v177 * v34);
									let v201 = neighbors_[v200 * 4u];
									let v202 = neighbors_[v200 * 4u + 1u];
									let v203 = neighbors_[v200 * 4u + 2u];
									let v204 = neighbors_[v200 * 4u + 3u];
									var v205 = 0u;
									if v35 {
										let v206 = v162 + ((v177 + v37) * v34);
										let v207 = neighbors_[v206];
										v205 = v207;
									}
									v195 = v204;
									v196 = v203;
									v197 = v202;
									v198 = v201;
									v199 = v205;
								}
								let v208 = v28 + v186;
								let v209 = motion_[v208];
								let v210 = (bitcast<f32>(v209.x) - v135);
								let v211 = (bitcast<f32>(v209.y) - v136);
								let v212 = (bitcast<f32>(v209.z) - v137);
								let v213 = v28 + v187;
								let v214 = motion_[v213];
								let v215 = (bitcast<f32>(v214.x) - v135);
								let v216 = (bitcast<f32>(v214.y) - v136);
								let v217 = (bitcast<f32>(v214.z) - v137);
								let v218 = v28 + v188;
								let v219 = motion_[v218];
								let v220 = (bitcast<f32>(v219.x) - v135);
								let v221 = (bitcast<f32>(v219.y) - v136);
								let v222 = (bitcast<f32>(v219.z) - v137);
								let v223 = max(max(max(v179, (((v210 * v210) + (v211 * v211)) + (v212 * v212))), (((v215 * v215) + (v216 * v216)) + (v217 * v217))), (((v220 * v220) + (v221 * v221)) + (v222 * v222)));
								let v224 = v28 + v189;
								let v225 = motion_[v224];
								let v226 = (bitcast<f32>(v225.x) - v135);
								let v227 = (bitcast<f32>(v225.y) - v136);
								let v228 = (bitcast<f32>(v225.z) - v137);
								let v229 = v28 + v190;
								let v230 = motion_[v229];
								let v231 = (bitcast<f32>(v230.x) - v135);
								let v232 = (bitcast<f32>(v230.y) - v136);
								let v233 = (bitcast<f32>(v230.z) - v137);
								let v234 = v28 + v191;
								let v235 = motion_[v234];
								let v236 = (bitcast<f32>(v235.x) - v135);
								let v237 = (bitcast<f32>(v235.y) - v136);
								let v238 = (bitcast<f32>(v235.z) - v137);
								let v239 = max(max(max(v223, (((v226 * v226) + (v227 * v227)) + (v228 * v228))), (((v231 * v231) + (v232 * v232)) + (v233 * v233))), (((v236 * v236) + (v237 * v237)) + (v238 * v238)));
								if v194 {
									v171 = v239;
									break;
								}
								else {
									v163 = v195;
									v164 = v196;
									v165 = v197;
									v166 = v198;
									v167 = v192;
									v168 = (v177 + 1u);
									v169 = v199;
									v170 = v239;
									continue;
								}
							}
							v161 = v171;
						}
						var v240 = false;
						var v241 = v161;
						if v38 {
							let v242 = (v149 - v40);
							let v243 = (v150 - v41);
							let v244 = (v151 - v42);
							let v245 = abs((((v43 * v242) + (v44 * v243)) + (v45 * v244)));
							let v246 = abs((((v46 * v242) + (v47 * v243)) + (v48 * v244)));
							let v247 = abs((((v49 * v242) + (v50 * v243)) + (v51 * v244)));
							var v248 = v45;
							var v249 = v44;
							var v250 = v43;
							var v251 = v46;
							var v252 = v47;
							var v253 = v48;
							var v254 = v49;
							var v255 = v50;
							var v256 = v51;
							if v56 {
								v248 = v109;
								v249 = v108;
								v250 = v107;
								v251 = v110;
								v252 = v111;
								v253 = v112;
								v254 = v113;
								v255 = v114;
								v256 = v115;
							}
							let v257 = (((v39 * v135) + v149) - v76);
							let v258 = (((v39 * v136) + v150) - v77);
							let v259 = (((v39 * v137) + v151) - v78);
							let v260 = min(min((v79 - max(v245, abs(((v259 * v248) + ((v258 * v249) + (v257 * v250)))))), (v80 - max(v246, abs((((v257 * v251) + (v258 * v252)) + (v259 * v253)))))), (v81 - max(v247, abs((((v257 * v254) + (v258 * v255)) + (v259 * v256))))));
							var v261 = false;
							var v262 = v161;
							if (v260 < v83) {
								let v263 = (v135 - (v73 + ((v53 * v244) - (v54 * v243))));
								let v264 = (v136 - (v74 + ((v54 * v242) - (v52 * v244))));
								let v265 = (v137 - (v75 + ((v52 * v243) - (v53 * v242))));
								v261 = true;
								v262 = max(((v265 * v265) + ((v263 * v263) + (v264 * v264))), v161);
							}
							v240 = v261;
							v241 = v262;
						}
						var v266 = 0u;
						var v267 = 0u;
						var v268 = 0u;
						if v85 {
							let v269 = v84 * 2u + v132;
							let v270 = v86 + v132 * 2u;
							let v271 = nearby_[v269];
							v266 = v271.x;
							v267 = v34;
							v268 = v270;
						}
						var v272 = v241;
						var v273 = v240;
						if (v266 != 0u) {
							var v274 = 0u;
							var v275 = v241;
							var v276 = f32();
							loop {
								let v277 = v274;
								let v278 = v275;
								let v279 = v268 + (v277 * v267) * 2u;
								let v280 = contacts_[v279 + 1u];
								let v281 = v87 + (v280.w & 4095u) * 27u;
								let v282 = colliders_[v281 + 22u];
								let v283 = colliders_[v281 + 23u];
								let v284 = bitcast<f32>(v283.y);
								let v285 = bitcast<f32>(v283.z);
								let v286 = bitcast<f32>(v283.w);
								let v287 = colliders_[v281 + 21u];
								let v288 = (v149 - bitcast<f32>(v287.w));
								let v289 = (v150 - bitcast<f32>(v282.x));
								let v290 = (v151 - bitcast<f32>(v282.y));
								let v291 = (bitcast<f32>(v282.z) + ((v285 * v290) - (v286 * v289)));
								let v292 = (bitcast<f32>(v282.w) + ((v286 * v288) - (v284 * v290)));
								let v293 = (bitcast<f32>(v283.x) + ((v284 * v289) - (v285 * v288)));
								let v294 = colliders_[v281 + 2u];
								var v295 = 0f;
								var v296 = 0f;
								var v297 = 0f;
								if (!(bitcast<f32>(v294.z) == 0f)) {
									let v298 = colliders_[v281 + 19u];
									let v299 = bitcast<f32>(v298.z);
									let v300 = bitcast<f32>(v298.w);
									let v301 = colliders_[v281 + 20u];
									let v302 = bitcast<f32>(v301.x);
									let v303 = (((v288 * v299) + (v289 * v300)) + (v290 * v302));
									let v304 = bitcast<f32>(v301.y);
									let v305 = bitcast<f32>(v301.z);
									let v306 = bitcast<f32>(v301.w);
									let v307 = (((v288 * v304) + (v289 * v305)) + (v290 * v306));
									let v308 = colliders_[v281 + 21u];
									let v309 = bitcast<f32>(v308.x);
									let v310 = bitcast<f32>(v308.y);
									let v311 = bitcast<f32>(v308.z);
									let v312 = (((v288 * v309) + (v289 * v310)) + (v290 * v311));
									let v313 = colliders_[v281 + 2u];
									let v314 = bitcast<f32>(v313.w);
									let v315 = colliders_[v281];
									let v316 = ((v280.w >> 12u) * 3u);
									let v317 = v315.z + v316;
									let v318 = pool_[v317];
									let v319 = bitcast<f32>(v318.x);
									let v320 = bitcast<f32>(v318.y);
									let v321 = bitcast<f32>(v318.z);
									let v322 = pool_[v317 + 1u];
									let v323 = bitcast<f32>(v322.x);
									let v324 = bitcast<f32>(v322.y);
									let v325 = bitcast<f32>(v322.z);
									let v326 = pool_[v317 + 2u];
									let v327 = bitcast<f32>(v326.x);
									let v328 = bitcast<f32>(v326.y);
									let v329 = bitcast<f32>(v326.z);
									var v330 = v319;
									var v331 = v320;
									var v332 = v321;
									var v333 = v323;
									var v334 = v324;
									var v335 = v325;
									var v336 = v327;
									var v337 = v328;
									var v338 = v329;
									if (!(v314 == 0f)) {
										let v339 = colliders_[v281 + 2u];
										let v340 = v339.x + v316;
										let v341 = pool_[v340];
										let v342 = pool_[v340 + 1u];
										let v343 = pool_[v340 + 2u];
										v330 = (v319 - (v314 * bitcast<f32>(v341.x)));
										v331 = (v320 - (v314 * bitcast<f32>(v341.y)));
										v332 = (v321 - (v314 * bitcast<f32>(v341.z)));
										v333 = (v323 - (v314 * bitcast<f32>(v342.x)));
										v334 = (v324 - (v314 * bitcast<f32>(v342.y)));
										v335 = (v325 - (v314 * bitcast<f32>(v342.z)));
										v336 = (v327 - (v314 * bitcast<f32>(v343.x)));
										v337 = (v328 - (v314 * bitcast<f32>(v343.y)));
										v338 = (v329 - (v314 * bitcast<f32>(v343.z)));
									}
									let v344 = colliders_[v281 + 7u];
									let v345 = colliders_[v281 + 8u];
									let v346 = colliders_[v281 + 9u];
									let v347 = (((v303 * bitcast<f32>(v344.y)) + (v307 * bitcast<f32>(v345.x))) + (v312 * bitcast<f32>(v345.w)));
									let v348 = (((v303 * bitcast<f32>(v344.z)) + (v307 * bitcast<f32>(v345.y))) + (v312 * bitcast<f32>(v346.x)));
									let v349 = (((v303 * bitcast<f32>(v344.w)) + (v307 * bitcast<f32>(v345.z))) + (v312 * bitcast<f32>(v346.y)));
									let v350 = (v333 - v330);
									let v351 = (v334 - v331);
									let v352 = (v335 - v332);
									let v353 = (v336 - v330);
									let v354 = (v337 - v331);
									let v355 = (v338 - v332);
									let v356 = ((v351 * v355) - (v352 * v354));
									let v357 = ((v352 * v353) - (v350 * v355));
									let v358 = ((v350 * v354) - (v351 * v353));
									let v359 = (v330 - v347);
									let v360 = (v331 - v348);
									let v361 = (v332 - v349);
									let v362 = (v333 - v347);
									let v363 = (v334 - v348);
									let v364 = (v335 - v349);
									let v365 = (v336 - v347);
									let v366 = (v337 - v348);
									let v367 = (v338 - v349);
									let v368 = max(((v358 * ((v362 * v366) - (v365 * v363))) + ((v356 * ((v363 * v367) - (v366 * v364))) + (v357 * ((v365 * v364) - (v362 * v367))))), 1e-30f);
									let v369 = max(((v358 * ((v365 * v360) - (v359 * v366))) + ((v356 * ((v366 * v361) - (v360 * v367))) + (v357 * ((v359 * v367) - (v365 * v361))))), 1e-30f);
									let v370 = max(((v358 * ((v359 * v363) - (v362 * v360))) + ((v356 * ((v360 * v364) - (v363 * v361))) + (v357 * ((v362 * v361) - (v359 * v364))))), 1e-30f);
									let v371 = (1f / (v370 + (v368 + v369)));
									let v372 = (v368 * v371);
									let v373 = (v369 * v371);
									let v374 = (v370 * v371);
									let v375 = colliders_[v281 + 2u];
									let v376 = v375.x + v316;
									let v377 = pool_[v376];
									let v378 = pool_[v376 + 1u];
									let v379 = pool_[v376 + 2u];
									let v380 = ((bitcast<f32>(v379.x) * v374) + ((bitcast<f32>(v377.x) * v372) + (bitcast<f32>(v378.x) * v373)));
									let v381 = ((bitcast<f32>(v379.y) * v374) + ((bitcast<f32>(v377.y) * v372) + (bitcast<f32>(v378.y) * v373)));
									let v382 = ((bitcast<f32>(v379.z) * v374) + ((bitcast<f32>(v377.z) * v372) + (bitcast<f32>(v378.z) * v373)));
									let v383 = colliders_[v281 + 5u];
									let v384 = colliders_[v281 + 6u];
									let v385 = (((bitcast<f32>(v383.x) * v380) + (bitcast<f32>(v383.w) * v381)) + (v382 * bitcast<f32>(v384.z)));
									let v386 = (((bitcast<f32>(v383.y) * v380) + (bitcast<f32>(v384.x) * v381)) + (v382 * bitcast<f32>(v384.w)));
									let v387 = (((bitcast<f32>(v383.z) * v380) + (bitcast<f32>(v384.y) * v381)) + (v382 * bitcast<f32>(v344.x)));
									v295 = (((v302 * v385) + (v306 * v386)) + (v311 * v387));
									v296 = (((v300 * v385) + (v305 * v386)) + (v310 * v387));
									v297 = (((v299 * v385) + (v304 * v386)) + (v309 * v387));
								}
								let v388 = (v135 - (v291 + v297));
								let v389 = (v136 - (v292 + v296));
								let v390 = (v137 - (v293 + v295));
								let v391 = max((((v388 * v388) + (v389 * v389)) + (v390 * v390)), v278);
								let v392 = (v277 + 1u);
								if (v392 == v266) {
									v276 = v391;
									break;
								}
								else {
									v274 = v392;
									v275 = v391;
									continue;
								}
							}
							v272 = v276;
							v273 = true;
						}
						let v393 = ((v39 * v135) + v149);
						let v394 = ((v39 * v136) + v150);
						let v395 = ((v39 * v137) + v151);
						let v396 = min(v149, v393);
						let v397 = min(v150, v394);
						let v398 = min(v151, v395);
						let v399 = max(v149, v393);
						let v400 = max(v150, v394);
						let v401 = max(v151, v395);
						var v402 = v272;
						var v403 = v273;
						if v88 {
							let v404 = max(max((v89 - v399), ((v396 - v92) + 0f)), 0f);
							let v405 = max(max((v90 - v400), ((v397 - v93) + 0f)), 0f);
							let v406 = max(max((v91 - v401), ((v398 - v94) + 0f)), 0f);
							var v407 = v273;
							var v408 = v272;
							if (!((((v404 * v404) + (v405 * v405)) + (v406 * v406)) >= v95)) {
								let v409 = collider_bvh_[v96];
								let v410 = collider_bvh_[v96 + 1u];
								let v411 = max(max((bitcast<f32>(v409.x) - v399), ((v396 - bitcast<f32>(v410.x)) + 0f)), 0f);
								let v412 = max(max((bitcast<f32>(v409.y) - v400), ((v397 - bitcast<f32>(v410.y)) + 0f)), 0f);
								let v413 = max(max((bitcast<f32>(v409.z) - v401), ((v398 - bitcast<f32>(v410.z)) + 0f)), 0f);
								var v414 = v272;
								var v415 = v273;
								var v416 = (((v411 * v411) + (v412 * v412)) + (v413 * v413));
								var v417 = (v410.w | (v409.w << 3u));
								var v418 = 0u;
								var v419 = bool();
								var v420 = f32();
								loop {
									let v421 = v414;
									let v422 = v415;
									let v423 = v416;
									let v424 = v417;
									let v425 = v418;
									let v426 = (v423 < v95);
									let v427 = (v424 & 7u);
									var v428 = v424;
									var v429 = v425;
									var v430 = v426;
									var v431 = v427;
									if (v426 & (v427 == 0u)) {
										var v432 = v425;
										var v433 = v424;
										var v434 = u32();
										var v435 = bool();
										var v436 = u32();
										var v437 = u32();
										loop {
											let v438 = v432;
											let v439 = v433;
											let v440 = v96 + (v439 >> 3u) * 2u;
											let v441 = collider_bvh_[v440];
											let v442 = collider_bvh_[v440 + 1u];
											let v443 = (v442.w | (v441.w << 3u));
											let v444 = max(max((bitcast<f32>(v441.x) - v399), ((v396 - bitcast<f32>(v442.x)) + 0f)), 0f);
											let v445 = max(max((bitcast<f32>(v441.y) - v400), ((v397 - bitcast<f32>(v442.y)) + 0f)), 0f);
											let v446 = max(max((bitcast<f32>(v441.z) - v401), ((v398 - bitcast<f32>(v442.z)) + 0f)), 0f);
											let v447 = (((v444 * v444) + (v445 * v445)) + (v446 * v446));
											let v448 = collider_bvh_[v440 + 2u];
											let v449 = collider_bvh_[v440 + 3u];
											let v450 = (v449.w | (v448.w << 3u));
											let v451 = max(max((bitcast<f32>(v448.x) - v399), ((v396 - bitcast<f32>(v449.x)) + 0f)), 0f);
											let v452 = max(max((bitcast<f32>(v448.y) - v400), ((v397 - bitcast<f32>(v449.y)) + 0f)), 0f);
											let v453 = max(max((bitcast<f32>(v448.z) - v401), ((v398 - bitcast<f32>(v449.z)) + 0f)), 0f);
											let v454 = (((v451 * v451) + (v452 * v452)) + (v453 * v453));
											let v455 = (v447 <= v454);
											let v456 = select(v447, v454, v455);
											let v457 = select(v450, v443, v455);
											let v458 = select(v454, v447, v455);
											var v459 = v438;
											if (v456 < v95) {
												stack[v438 * 2u + 64u] = select(v443, v450, v455);
												stack[v438 * 2u + 65u] = bitcast<u32>(v456);
												v459 = (v438 + 1u);
											}
											let v460 = (v458 < v95);
											let v461 = (v457 & 7u);
											if (!(v460 & (v461 == 0u))) {
												v434 = v459;
												v435 = v460;
												v436 = v461;
												v437 = v457;
												break;
											}
											else {
												v432 = v459;
												v433 = v457;
												continue;
											}
										}
										v428 = v437;
										v429 = v434;
										v430 = v435;
										v431 = v436;
									}
									var v462 = v422;
									var v463 = v421;
									if (v430 & (v431 != 0u)) {
										let v464 = v87 + (v428 >> 3u) * 27u;
										var v465 = 0u;
										var v466 = v422;
										var v467 = v421;
										var v468 = f32();
										var v469 = bool();
										loop {
											let v470 = v465;
											let v471 = v466;
											let v472 = v467;
											let v473 = (!v471);
											let v474 = v464 + v470 * 27u;
											let v475 = colliders_[v474 + 22u];
											let v476 = bitcast<f32>(v475.z);
											let v477 = bitcast<f32>(v475.w);
											let v478 = colliders_[v474 + 23u];
											let v479 = bitcast<f32>(v478.x);
											let v480 = bitcast<f32>(v478.y);
											let v481 = bitcast<f32>(v478.z);
											let v482 = bitcast<f32>(v478.w);
											let v483 = colliders_[v474 + 21u];
											let v484 = bitcast<f32>(v483.w);
											let v485 = bitcast<f32>(v475.x);
											let v486 = bitcast<f32>(v475.y);
											let v487 = (v149 - v484);
											let v488 = (v150 - v485);
											let v489 = (v151 - v486);
											let v490 = (v135 - (v476 + ((v481 * v489) - (v482 * v488))));
											let v491 = (v136 - (v477 + ((v482 * v487) - (v480 * v489))));
											let v492 = (v137 - (v479 + ((v480 * v488) - (v481 * v487))));
											let v493 = colliders_[v474 + 25u];
											var v494 = v472;
											var v495 = v471;
											if (!(bitcast<f32>(v493.y) > 0f)) {
												var v496 = v473;
												if v471 {
													v496 = (!(((v492 * v492) + ((v490 * v490) + (v491 * v491))) <= v472));
												}
												var v497 = true;
												var v498 = v472;
												if v496 {
													let v499 = colliders_[v474 + 19u];
													let v500 = bitcast<f32>(v499.z);
													let v501 = bitcast<f32>(v499.w);
													let v502 = colliders_[v474 + 20u];
													let v503 = bitcast<f32>(v502.x);
													let v504 = bitcast<f32>(v502.y);
													let v505 = bitcast<f32>(v502.z);
													let v506 = bitcast<f32>(v502.w);
													let v507 = colliders_[v474 + 21u];
													let v508 = bitcast<f32>(v507.x);
													let v509 = bitcast<f32>(v507.y);
													let v510 = bitcast<f32>(v507.z);
													let v511 = (((v480 * v480) + (v481 * v481)) + (v482 * v482));
													let v512 = sqrt(v511);
													let v513 = min((floor((v39 * (v512 * 2f))) + 1f), 8f);
													var v514 = v471;
													var v515 = v472;
													if (v513 >= 1f) {
														let v516 = (1f / v512);
														let v517 = (v480 * v516);
														let v518 = (v481 * v516);
														let v519 = (v482 * v516);
														let v520 = ((v518 * v503) - (v519 * v501));
														let v521 = ((v519 * v500) - (v517 * v503));
														let v522 = ((v517 * v501) - (v518 * v500));
														let v523 = ((v518 * v522) - (v519 * v521));
														let v524 = ((v519 * v520) - (v517 * v522));
														let v525 = ((v517 * v521) - (v518 * v520));
														let v526 = ((v518 * v506) - (v519 * v505));
														let v527 = ((v519 * v504) - (v517 * v506));
														let v528 = ((v517 * v505) - (v518 * v504));
														let v529 = ((v518 * v528) - (v519 * v527));
														let v530 = ((v519 * v526) - (v517 * v528));
														let v531 = ((v517 * v527) - (v518 * v526));
														let v532 = ((v518 * v510) - (v519 * v509));
														let v533 = ((v519 * v508) - (v517 * v510));
														let v534 = ((v517 * v509) - (v518 * v508));
														let v535 = ((v518 * v534) - (v519 * v533));
														let v536 = ((v519 * v532) - (v517 * v534));
														let v537 = ((v517 * v533) - (v518 * v532));
														let v538 = colliders_[v474 + 4u];
														let v539 = (v538.x != 5u);
														let v540 = ((v492 * v492) + ((v490 * v490) + (v491 * v491)));
														var v541 = (((v487 * v508) + (v488 * v509)) + (v489 * v510));
														var v542 = (((v487 * v504) + (v488 * v505)) + (v489 * v506));
														var v543 = (((v487 * v500) + (v488 * v501)) + (v489 * v503));
														var v544 = 1f;
														var v545 = v471;
														var v546 = v472;
														var v547 = f32();
														var v548 = bool();
														loop {
															let v549 = v541;
															let v550 = v542;
															let v551 = v543;
															let v552 = v544;
															let v553 = v545;
															let v554 = v546;
															let v555 = ((v39 * v552) / v513);
															var v556 = v510;
															var v557 = v509;
															var v558 = v508;
															var v559 = v506;
															var v560 = v505;
															var v561 = v504;
															var v562 = v500;
															var v563 = v501;
															var v564 = v503;
															if (!((v511 * abs(v555)) < 1e-20f)) {
																let v565 = (v512 * v555);
																let v566 = (abs(v565) < 0.03f);
																var v567 = f32();
																var v568 = true;
																if (!v566) {
																	v567 = sin(v565);
																	v568 = false;
																}
																var v569 = v567;
																if v568 {
																	v569 = (v565 * (1f - ((v565 * v565) / 6f)));
																}
																let v570 = select((1f - cos(v565)), (v565 * (v569 * 0.5f)), v566);
																v556 = ((v510 + (v534 * v569)) + (v537 * v570));
																v557 = ((v509 + (v533 * v569)) + (v536 * v570));
																v558 = ((v508 + (v532 * v569)) + (v535 * v570));
																v559 = ((v506 + (v528 * v569)) + (v531 * v570));
																v560 = ((v505 + (v527 * v569)) + (v530 * v570));
																v561 = ((v504 + (v526 * v569)) + (v529 * v570));
																v562 = ((v500 + (v520 * v569)) + (v523 * v570));
																v563 = ((v501 + (v521 * v569)) + (v524 * v570));
																v564 = ((v503 + (v522 * v569)) + (v525 * v570));
															}
															let v571 = ((v149 + (v135 * v555)) - (v484 + (v476 * v555)));
															let v572 = ((v150 + (v136 * v555)) - (v485 + (v477 * v555)));
															let v573 = ((v151 + (v137 * v555)) - (v486 + (v479 * v555)));
															let v574 = ((v573 * v564) + ((v572 * v563) + (v571 * v562)));
															let v575 = (((v571 * v561) + (v572 * v560)) + (v573 * v559));
															let v576 = (((v571 * v558) + (v572 * v557)) + (v573 * v556));
															var v577 = f32();
															var v578 = true;
															if v539 {
																let v579 = (v574 - v551);
																let v580 = (v575 - v550);
																let v581 = (v576 - v549);
																let v582 = sqrt((((v579 * v579) + (v580 * v580)) + (v581 * v581)));
																let v583 = colliders_[v474 + 4u];
																let v584 = bitcast<f32>(v583.y);
																let v585 = bitcast<f32>(v583.z);
																let v586 = bitcast<f32>(v583.w);
																let v587 = (v584 - v585);
																let v588 = (v585 - v584);
																var v589 = 0u;
																var v590 = 0f;
																var v591 = 0f;
																var v592 = 0f;
																var v593 = f32();
																loop {
																	let v594 = v589;
																	let v595 = v590;
																	let v596 = v591;
																	let v597 = v592;
																	let v598 = (v582 * (1f - v596));
																	let v599 = (v551 + (v579 * v596));
																	let v600 = (v550 + (v580 * v596));
																	let v601 = (v549 + (v581 * v596));
																	var v602 = f32();
																	var v603 = false;
																	var v604 = true;
																	if (i32(v538.x) >= i32(2u)) {
																		var v605 = f32();
																		var v606 = false;
																		var v607 = true;
																		if (i32(v538.x) >= i32(3u)) {
																			var v608 = f32();
																			var v609 = true;
																			if (v538.x == 3u) {
																				let v610 = (v600 - min(max(v600, v587), v588));
																				v608 = (sqrt(((v601 * v601) + ((v599 * v599) + (v610 * v610)))) - v584);
																				v609 = false;
																			}
																			v605 = v608;
																			v606 = v609;
																			v607 = false;
																		}
																		var v611 = v605;
																		if v607 {
																			let v612 = (abs(sqrt(((v599 * v599) + (v601 * v601)))) - v584);
																			let v613 = (abs(v600) - v585);
																			let v614 = max(v612, 0f);
																			let v615 = max(v613, 0f);
																			let v616 = sqrt(((v615 * v615) + (v614 * v614)));
																			var v617 = v616;
																			if (!(v616 > 1e-12f)) {
																				v617 = select(v613, select((-1e+30f), v612, (v612 >= (-1e+30f))), ((!(v613 >= (-1e+30f))) | (!(v613 >= v612))));
																			}
																			v611 = v617;
																		}
																		v602 = v611;
																		v603 = v606;
																		v604 = false;
																	}
																	var v618 = v602;
																	var v619 = false;
																	var v620 = v603;
																	if v604 {
																		var v621 = f32();
																		var v622 = true;
																		if (i32(v538.x) >= i32(1u)) {
																			let v623 = (abs(v599) - v584);
																			let v624 = (abs(v600) - v585);
																			let v625 = (abs(v601) - v586);
																			let v626 = max(v623, 0f);
																			let v627 = max(v624, 0f);
																			let v628 = max(v625, 0f);
																			let v629 = sqrt(((v628 * v628) + ((v626 * v626) + (v627 * v627))));
																			var v630 = v629;
																			if (!(v629 > 1e-12f)) {
																				v630 = select(v624, select(v625, v623, (v623 >= v625)), select((!(v624 >= v625)), true, (!(v624 >= v623))));
																			}
																			v621 = v630;
																			v622 = false;
																		}
																		var v631 = false;
																		var v632 = v603;
																		if v622 {
																			v631 = true;
																			v632 = (v538.x != 0u);
																		}
																		v618 = v621;
																		v619 = v631;
																		v620 = v632;
																	}
																	var v633 = v618;
																	var v634 = v619;
																	if v620 {
																		v633 = ((v586 * v601) + ((v584 * v599) + (v585 * v600)));
																		v634 = false;
																	}
																	var v635 = v633;
																	if v634 {
																		v635 = (sqrt(((v601 * v601) + ((v599 * v599) + (v600 * v600)))) - v584);
																	}
																	var v636 = v595;
																	var v637 = false;
																	var v638 = 1f;
																	var v639 = v596;
																	var v640 = v597;
																	if (!((v594 == 0u) & (v635 <= 0f))) {
																		var v641 = v597;
																		var v642 = v596;
																		var v643 = v597;
																		var v644 = false;
																		var v645 = v595;
																		if (!(v635 < min(v98, v595))) {
																			let v646 = (v635 - v97);
																			var v647 = v597;
																			var v648 = v596;
																			var v649 = 1f;
																			var v650 = false;
																			if (!(v598 <= max(v646, 0f))) {
																				var v651 = v596;
																				var v652 = v596;
																				var v653 = false;
																				if (v594 != 47u) {
																					v651 = min((v596 + (max(v646, (v635 * 0.5f)) / v582)), 1f);
																					v652 = 1f;
																					v653 = true;
																				}
																				v647 = v596;
																				v648 = v651;
																				v649 = v652;
																				v650 = v653;
																			}
																			v641 = v647;
																			v642 = v648;
																			v643 = v649;
																			v644 = v650;
																			v645 = v635;
																		}
																		v636 = v645;
																		v637 = v644;
																		v638 = v643;
																		v639 = v642;
																		v640 = v641;
																	}
																	if (!v637) {
																		v593 = v638;
																		break;
																	}
																	else {
																		v589 = (v594 + 1u);
																		v590 = v636;
																		v591 = v639;
																		v592 = v640;
																		continue;
																	}
																}
																v577 = v593;
																v578 = false;
															}
															var v654 = v577;
															if v578 {
																let v655 = colliders_[v474 + 7u];
																let v656 = bitcast<f32>(v655.y);
																let v657 = bitcast<f32>(v655.z);
																let v658 = bitcast<f32>(v655.w);
																let v659 = colliders_[v474 + 8u];
																let v660 = bitcast<f32>(v659.x);
																let v661 = bitcast<f32>(v659.y);
																let v662 = bitcast<f32>(v659.z);
																let v663 = bitcast<f32>(v659.w);
																let v664 = colliders_[v474 + 9u];
																let v665 = bitcast<f32>(v664.x);
																let v666 = bitcast<f32>(v664.y);
																let v667 = (((v551 * v656) + (v550 * v660)) + (v549 * v663));
																let v668 = (((v551 * v657) + (v550 * v661)) + (v549 * v665));
																let v669 = (((v551 * v658) + (v550 * v662)) + (v549 * v666));
																let v670 = (v574 - v551);
																let v671 = (v575 - v550);
																let v672 = (v576 - v549);
																let v673 = (((v670 * v656) + (v671 * v660)) + (v672 * v663));
																let v674 = (((v670 * v657) + (v671 * v661)) + (v672 * v665));
																let v675 = (((v670 * v658) + (v671 * v662)) + (v672 * v666));
																let v676 = (select(1f, (-1f), (v673 < 0f)) / max(abs(v673), 1e-12f));
																let v677 = (select(1f, (-1f), (v674 < 0f)) / max(abs(v674), 1e-12f));
																let v678 = (select(1f, (-1f), (v675 < 0f)) / max(abs(v675), 1e-12f));
																let v679 = colliders_[v474 + 2u];
																let v680 = select(0f, (bitcast<f32>(v679.w) + 0f), (bitcast<f32>(v679.z) > 0f));
																let v681 = colliders_[v474 + 3u];
																let v682 = colliders_[v474];
																let v683 = v682.x + (v681.x * u32(min(max((bitcast<f32>(v681.y) * v680), 0f), 7f))) * 2u;
																let v684 = pool_[v683];
																let v685 = pool_[v683 + 1u];
																let v686 = (v676 * (bitcast<f32>(v684.x) - v667));
																let v687 = (v677 * (bitcast<f32>(v684.y) - v668));
																let v688 = (v678 * (bitcast<f32>(v684.z) - v669));
																let v689 = (v676 * (bitcast<f32>(v685.x) - v667));
																let v690 = (v677 * (bitcast<f32>(v685.y) - v668));
																let v691 = (v678 * (bitcast<f32>(v685.z) - v669));
																let v692 = max(max(min(v686, v689), min(v687, v690)), max(min(v688, v691), 0f));
																let v693 = (!(v680 == 0f));
																var v694 = 1f;
																var v695 = select(3e+38f, v692, (v692 <= (min(min(max(v686, v689), max(v687, v690)), max(v688, v691)) * 1.0001f)));
																var v696 = (v685.w | (v684.w << 3u));
																var v697 = 0u;
																var v698 = f32();
																loop {
																	let v699 = v694;
																	let v700 = v695;
																	let v701 = v696;
																	let v702 = v697;
																	let v703 = (v700 < v699);
																	let v704 = (v701 & 7u);
																	var v705 = v701;
																	var v706 = v702;
																	var v707 = v703;
																	var v708 = v704;
																	if (v703 & (v704 == 0u)) {
																		var v709 = v702;
																		var v710 = v701;
																		var v711 = u32();
																		var v712 = bool();
																		var v713 = u32();
																		var v714 = u32();
																		loop {
																			let v715 = v709;
																			let v716 = v710;
																			let v717 = v683 + (v716 >> 3u) * 2u;
																			let v718 = pool_[v717];
																			let v719 = pool_[v717 + 1u];
																			let v720 = (v719.w | (v718.w << 3u));
																			let v721 = (v676 * (bitcast<f32>(v718.x) - v667));
																			let v722 = (v677 * (bitcast<f32>(v718.y) - v668));
																			let v723 = (v678 * (bitcast<f32>(v718.z) - v669));
																			let v724 = (v676 * (bitcast<f32>(v719.x) - v667));
																			let v725 = (v677 * (bitcast<f32>(v719.y) - v668));
																			let v726 = (v678 * (bitcast<f32>(v719.z) - v669));
																			let v727 = max(max(min(v721, v724), min(v722, v725)), max(min(v723, v726), 0f));
																			let v728 = select(3e+38f, v727, (v727 <= (min(min(max(v721, v724), max(v722, v725)), max(v723, v726)) * 1.0001f)));
																			let v729 = pool_[v717 + 2u];
																			let v730 = pool_[v717 + 3u];
																			let v731 = (v730.w | (v729.w << 3u));
																			let v732 = (v676 * (bitcast<f32>(v729.x) - v667));
																			let v733 = (v677 * (bitcast<f32>(v729.y) - v668));
																			let v734 = (v678 * (bitcast<f32>(v729.z) - v669));
																			let v735 = (v676 * (bitcast<f32>(v730.x) - v667));
																			let v736 = (v677 * (bitcast<f32>(v730.y) - v668));
																			let v737 = (v678 * (bitcast<f32>(v730.z) - v669));
																			let v738 = max(max(min(v732, v735), min(v733, v736)), max(min(v734, v737), 0f));
																			let v739 = select(3e+38f, v738, (v738 <= (min(min(max(v732, v735), max(v733, v736)), max(v734, v737)) * 1.0001f)));
																			let v740 = (v728 <= v739);
																			let v741 = select(v728, v739, v740);
																			let v742 = select(v731, v720, v740);
																			let v743 = select(v739, v728, v740);
																			var v744 = v715;
																			if (v741 < v699) {
																				stack[v715 * 2u] = select(v720, v731, v740);
																				stack[v715 * 2u + 1u] = bitcast<u32>(v741);
																				v744 = (v715 + 1u);
																			}
																			let v745 = (v743 < v699);
																			let v746 = (v742 & 7u);
																			if (!(v745 & (v746 == 0u))) {
																				v711 = v744;
																				v712 = v745;
																				v713 = v746;
																				v714 = v742;
																				break;
																			}
																			else {
																				v709 = v744;
																				v710 = v742;
																				continue;
																			}
																		}
																		v705 = v714;
																		v706 = v711;
																		v707 = v712;
																		v708 = v713;
																	}
																	var v747 = v699;
																	if (v707 & (v708 != 0u)) {
																		let v748 = (v705 >> 3u);
																		let v749 = colliders_[v474];
																		var v750 = 0u;
																		var v751 = v699;
																		var v752 = f32();
																		loop {
																			let v753 = v750;
																			let v754 = v751;
																			let v755 = ((v753 + v748) * 3u);
																			let v756 = v749.z + v755;
																			let v757 = pool_[v756];
																			let v758 = bitcast<f32>(v757.x);
																			let v759 = bitcast<f32>(v757.y);
																			let v760 = bitcast<f32>(v757.z);
																			let v761 = pool_[v756 + 1u];
																			let v762 = bitcast<f32>(v761.x);
																			let v763 = bitcast<f32>(v761.y);
																			let v764 = bitcast<f32>(v761.z);
																			let v765 = pool_[v756 + 2u];
																			let v766 = bitcast<f32>(v765.x);
																			let v767 = bitcast<f32>(v765.y);
																			let v768 = bitcast<f32>(v765.z);
																			var v769 = v758;
																			var v770 = v759;
																			var v771 = v760;
																			var v772 = v762;
																			var v773 = v763;
																			var v774 = v764;
																			var v775 = v766;
																			var v776 = v767;
																			var v777 = v768;
																			if v693 {
																				let v778 = colliders_[v474 + 2u];
																				let v779 = v778.x + v755;
																				let v780 = pool_[v779];
																				let v781 = pool_[v779 + 1u];
																				let v782 = pool_[v779 + 2u];
																				v769 = (v758 - (v680 * bitcast<f32>(v780.x)));
																				v770 = (v759 - (v680 * bitcast<f32>(v780.y)));
																				v771 = (v760 - (v680 * bitcast<f32>(v780.z)));
																				v772 = (v762 - (v680 * bitcast<f32>(v781.x)));
																				v773 = (v763 - (v680 * bitcast<f32>(v781.y)));
																				v774 = (v764 - (v680 * bitcast<f32>(v781.z)));
																				v775 = (v766 - (v680 * bitcast<f32>(v782.x)));
																				v776 = (v767 - (v680 * bitcast<f32>(v782.y)));
																				v777 = (v768 - (v680 * bitcast<f32>(v782.z)));
																			}
																			let v783 = (v772 - v769);
																			let v784 = (v773 - v770);
																			let v785 = (v774 - v771);
																			let v786 = (v775 - v769);
																			let v787 = (v776 - v770);
																			let v788 = (v777 - v771);
																			let v789 = ((v784 * v788) - (v785 * v787));
																			let v790 = ((v785 * v786) - (v783 * v788));
																			let v791 = ((v783 * v787) - (v784 * v786));
																			let v792 = ((v675 * v791) + ((v673 * v789) + (v674 * v790)));
																			var v793 = v754;
																			if (!(abs(v792) < 1e-30f)) {
																				let v794 = (v769 - v667);
																				let v795 = (v770 - v668);
																				let v796 = ((v674 * v794) - (v673 * v795));
																				let v797 = (v771 - v669);
																				let v798 = ((v673 * v797) - (v675 * v794));
																				let v799 = ((v675 * v795) - (v674 * v797));
																				let v800 = (((v797 * v791) + ((v794 * v789) + (v795 * v790))) / v792);
																				let v801 = ((((v799 * v786) + (v798 * v787)) + (v796 * v788)) / v792);
																				let v802 = ((-(((v783 * v799) + (v798 * v784)) + (v796 * v785))) / v792);
																				v793 = select(v754, min(v800, v754), ((v800 >= 0f) & (min(min(v801, v802), ((1f - v801) - v802)) >= (-0.001f))));
																			}
																			let v803 = (v753 + 1u);
																			if (v803 == v708) {
																				v752 = v793;
																				break;
																			}
																			else {
																				v750 = v803;
																				v751 = v793;
																				continue;
																			}
																		}
																		v747 = v752;
																	}
																	var v804 = u32();
																	var v805 = u32();
																	var v806 = f32();
																	var v807 = true;
																	if (v706 != 0u) {
																		let v808 = (v706 + 4294967295u);
																		let v809 = stack[v808 * 2u];
																		let v810 = stack[v808 * 2u + 1u];
																		v804 = v808;
																		v805 = v809;
																		v806 = bitcast<f32>(v810);
																		v807 = false;
																	}
																	if v807 {
																		v698 = v747;
																		break;
																	}
																	else {
																		v694 = v747;
																		v695 = v806;
																		v696 = v805;
																		v697 = v804;
																		continue;
																	}
																}
																v654 = v698;
															}
															let v811 = (v654 < 1f);
															var v812 = v554;
															var v813 = v553;
															var v814 = v574;
															var v815 = v575;
															var v816 = v576;
															if v811 {
																v812 = max(v540, v554);
																v813 = true;
																v814 = v551;
																v815 = v550;
																v816 = v549;
															}
															let v817 = (v552 + 1f);
															if select((!(v817 <= v513)), true, v811) {
																v547 = v812;
																v548 = v813;
																break;
															}
															else {
																v541 = v816;
																v542 = v815;
																v543 = v814;
																v544 = v817;
																v545 = v813;
																v546 = v812;
																continue;
															}
														}
														v514 = v548;
														v515 = v547;
													}
													v497 = v514;
													v498 = v515;
												}
												v494 = v498;
												v495 = v497;
											}
											let v818 = (v470 + 1u);
											if (v818 == v431) {
												v468 = v494;
												v469 = v495;
												break;
											}
											else {
												v465 = v818;
												v466 = v495;
												v467 = v494;
												continue;
											}
										}
										v462 = v469;
										v463 = v468;
									}
									var v819 = u32();
									var v820 = u32();
									var v821 = f32();
									var v822 = true;
									if (v429 != 0u) {
										let v823 = (v429 + 4294967295u);
										let v824 = stack[v823 * 2u + 64u];
										let v825 = stack[v823 * 2u + 65u];
										v819 = v823;
										v820 = v824;
										v821 = bitcast<f32>(v825);
										v822 = false;
									}
									if v822 {
										v419 = v462;
										v420 = v463;
										break;
									}
									else {
										v414 = v463;
										v415 = v462;
										v416 = v821;
										v417 = v820;
										v418 = v819;
										continue;
									}
								}
								v407 = v419;
								v408 = v420;
							}
							v402 = v408;
							v403 = v407;
						}
						let v826 = (v39 * (v135 - v17));
						let v827 = (v39 * (v136 - v18));
						let v828 = (v39 * (v137 - v19));
						let v829 = min(floor((v99 * sqrt(((v828 * v828) + ((v826 * v826) + (v827 * v827)))))), 64f);
						var v830 = v403;
						var v831 = v402;
						if (v829 >= 1f) {
							let v832 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
							let v833 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
							let v834 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
							var v835 = false;
							var v836 = 1f;
							var v837 = v403;
							var v838 = v402;
							var v839 = f32();
							var v840 = bool();
							loop {
								let v841 = v835;
								let v842 = v836;
								let v843 = v837;
								let v844 = v838;
								let v845 = (v842 / v829);
								let v846 = (v149 + (v826 * v845));
								let v847 = (v150 + (v827 * v845));
								let v848 = (v151 + (v828 * v845));
								let v849 = (((v832 * u32(i32(floor(min(max((v99 * (v848 - v103)), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v99 * (v846 - v101)), (-1e+09f)), 1e+09f))))) + (v833 * u32(i32(floor(min(max((v99 * (v847 - v102)), (-1e+09f)), 1e+09f))))));
								let v850 = v104 * 4u + (v849 & v834);
								let v851 = cell_start_[v850];
								let v852 = cell_start_[v850 + 1u];
								var v853 = false;
								if (v851 < v852) {
									let v854 = v32 + v851;
									let v855 = point_[v854];
									let v856 = (v99 * (bitcast<f32>(v855.x) - v846));
									let v857 = (v99 * (bitcast<f32>(v855.y) - v847));
									let v858 = (v99 * (bitcast<f32>(v855.z) - v848));
									var v859 = false;
									if ((((v856 * v856) + (v857 * v857)) + (v858 * v858)) < 9f) {
										let v860 = v30 * 4u + v851;
										let v861 = neighbor_count_[v860];
										v859 = (v861 >= v31);
									}
									v853 = v859;
								}
								var v862 = v844;
								var v863 = v843;
								if v853 {
									let v864 = v28 + v851;
									let v865 = motion_[v864];
									let v866 = (bitcast<f32>(v865.x) - v135);
									let v867 = (bitcast<f32>(v865.y) - v136);
									let v868 = (bitcast<f32>(v865.z) - v137);
									v862 = max((((v866 * v866) + (v867 * v867)) + (v868 * v868)), v844);
									v863 = (v841 | v843);
								}
								let v869 = (v842 + 1f);
								if (!(v869 <= v829)) {
									v839 = v862;
									v840 = v863;
									break;
								}
								else {
									v835 = (v841 | (!v853));
									v836 = v869;
									v837 = v863;
									v838 = v862;
									continue;
								}
							}
							v830 = v840;
							v831 = v839;
						}
						let v870 = max(v831, v126);
						var v871 = v127;
						var v872 = v128;
						if v830 {
							v871 = wide_add(v127, wide_from_float((min(max(((v21 * v831) * bitcast<f32>(materials_[v138 + 1u].x)), 0f), 1e+03f) * 16777216f)));
							v872 = (v128 + 1u);
						}
						v144 = v870;
						v145 = v871;
						v146 = v872;
					}
					v141 = v146;
					v142 = v145;
					v143 = v144;
				}
				let v873 = (v129 + v1);
				let v874 = (v873 << 2u);
				if (v874 >= v22) {
					v122 = v141;
					v123 = v142;
					v124 = v143;
					break;
				}
				else {
					v117 = v874;
					v118 = v143;
					v119 = v142;
					v120 = v141;
					v121 = v873;
					continue;
				}
			}
			v24 = bitcast<u32>(sqrt(v124));
			v25 = v123;
			v26 = v122;
		}
		atomicMax(&state_[v7 * 4u + 63u], i32(select(v24, (v24 ^ 2147483647u), (i32(v24) < i32(0u)))));
		let v875 = u32(atomicAdd(&state_[v7 * 4u + 48u], i32(v25.x)));
		let v876 = (u32((v875 > (v25.x ^ 4294967295u))) + vec2u(v25.y >> 0u, 0u).x);
		if (v876 != 0u) {
			atomicAdd(&state_[v7 * 4u + 49u], i32(v876));
		}
		atomicAdd(&state_[v7 * 4u + 64u], i32(v26));
	}
}
