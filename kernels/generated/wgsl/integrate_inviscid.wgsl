@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(39) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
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
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].x;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[23u].z;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].x;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = bitcast<f32>(signature_[0u].z);
			let v38 = (v37 * 2f);
			let v39 = (1f / v38);
			let v40 = (v39 * 0.43478262f);
			let v41 = bitcast<f32>(signature_[18u].x);
			let v42 = signature_[19u].z;
			let v43 = v42 + v34;
			let v44 = pressure_point_[v43];
			let v45 = bitcast<f32>(v44.x);
			let v46 = bitcast<f32>(v44.y);
			let v47 = bitcast<f32>(v44.z);
			let v48 = bitcast<f32>(v44.w);
			let v49 = (v48 * min(max(((v48 * 4f) + 3f), 0f), 1f));
			let v50 = signature_[24u].x;
			let v51 = v50 + v34;
			let v52 = motion_[v51];
			let v53 = bitcast<f32>(v52.x);
			let v54 = bitcast<f32>(v52.y);
			let v55 = bitcast<f32>(v52.z);
			let v56 = signature_[10u].x;
			let v57 = v56 + ((v52.w >> 24u) & 15u) * 6u;
			let v58 = signature_[20u].x;
			let v59 = v58 * 2u + v34;
			let v60 = density_state_[v59];
			let v61 = bitcast<f32>(v60.y);
			let v62 = max(bitcast<f32>(v60.x), 1f);
			let v63 = signature_[21u].z;
			let v64 = (signature_[21u].w == 0u);
			let v65 = select(0f, (1f / (v62 * v62)), v64);
			let v66 = (signature_[2u].z == 0u);
			let v67 = select(0.07846711f, 0.05230768f, v66);
			let v68 = signature_[16u].z;
			let v69 = v68 * 4u + v34;
			let v70 = neighbor_count_[v69];
			let v71 = select(v70, 0u, (v70 == 4294967295u));
			let v72 = signature_[16u].x;
			let v73 = v72 + v34;
			let v74 = neighbors_[v73 * 4u];
			let v75 = neighbors_[v73 * 4u + 1u];
			let v76 = neighbors_[v73 * 4u + 2u];
			let v77 = neighbors_[v73 * 4u + 3u];
			let v78 = signature_[17u].z;
			let v79 = (v78 > 2097152u);
			var v80 = 0u;
			if v79 {
				let v81 = v72 + u32(i32(((v78 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
				let v82 = v81 * 4u + v34;
				let v83 = neighbors_[v82];
				v80 = v83;
			}
			var v84 = 0f;
			var v85 = 0f;
			var v86 = 0f;
			var v87 = 0f;
			var v88 = 0f;
			var v89 = 0f;
			if (v71 != 0u) {
				let v90 = (((signature_[17u].x + 5u) / 6u) << 2u);
				let v91 = (v38 * (v38 * 1e-06f));
				let v92 = v72 * 4u + v34;
				var v93 = v74;
				var v94 = v75;
				var v95 = v76;
				var v96 = v77;
				var v97 = 0u;
				var v98 = 1u;
				var v99 = v80;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = f32();
				var v107 = f32();
				var v108 = f32();
				var v109 = f32();
				var v110 = f32();
				var v111 = f32();
				loop {
					let v112 = v93;
					let v113 = v94;
					let v114 = v95;
					let v115 = v96;
					let v116 = v97;
					let v117 = v98;
					let v118 = v99;
					let v119 = v100;
					let v120 = v101;
					let v121 = v102;
					let v122 = v103;
					let v123 = v104;
					let v124 = v105;
					let v125 = (v112 & 2097151u);
					let v126 = (rotate_in(v113, v112, 11u) & 2097151u);
					let v127 = (v113 >> 10u);
					let v128 = (v114 & 2097151u);
					let v129 = (rotate_in(v115, v114, 11u) & 2097151u);
					let v130 = (v115 >> 10u);
					var v131 = v125;
					var v132 = v126;
					var v133 = v127;
					var v134 = v128;
					var v135 = v129;
					var v136 = v130;
					if (v118 != 0u) {
						v131 = (((v118 << 21u) & 31457280u) | v125);
						v132 = (((v118 << 17u) & 31457280u) | v126);
						v133 = (((v118 << 13u) & 31457280u) | v127);
						v134 = (((v118 << 9u) & 31457280u) | v128);
						v135 = (((v118 << 5u) & 31457280u) | v129);
						v136 = (((v118 << 1u) & 31457280u) | v130);
					}
					let v137 = (v116 + 6u);
					let v138 = (v137 < v71);
					let v139 = (!v138);
					var v140 = v112;
					var v141 = v113;
					var v142 = v114;
					var v143 = v115;
					var v144 = v118;
					if v138 {
						let v145 = v73 + (v117 * v78);
						let v146 = neighbors_[v145 * 4u];
						let v147 = neighbors_[v145 * 4u + 1u];
						let v148 = neighbors_[v145 * 4u + 2u];
						let v149 = neighbors_[v145 * 4u + 3u];
						var v150 = 0u;
						if v79 {
							let v151 = v92 + ((v117 + v90) * v78);
							let v152 = neighbors_[v151];
							v150 = v152;
						}
						v140 = v146;
						v141 = v147;
						v142 = v148;
						v143 = v149;
						v144 = v150;
					}
					let v153 = v42 + v131;
					let v154 = pressure_point_[v153];
					let v155 = (bitcast<f32>(v154.x) - v45);
					let v156 = (bitcast<f32>(v154.y) - v46);
					let v157 = (bitcast<f32>(v154.z) - v47);
					let v158 = min(max((1f - (v40 * sqrt(((v155 * v155) + ((v156 * v156) + (v91 + (v157 * v157))))))), 0f), 1f);
					let v159 = (0.5f - v158);
					let v160 = ((v159 * ((v159 * ((v159 * ((v159 * ((v159 * ((v159 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v161 = ((v158 * v158) * v160);
					let v162 = (bitcast<f32>(v154.w) * v161);
					let v163 = v42 + v132;
					let v164 = pressure_point_[v163];
					let v165 = (bitcast<f32>(v164.x) - v45);
					let v166 = (bitcast<f32>(v164.y) - v46);
					let v167 = (bitcast<f32>(v164.z) - v47);
					let v168 = min(max((1f - (v40 * sqrt(((v165 * v165) + ((v166 * v166) + (v91 + (v167 * v167))))))), 0f), 1f);
					let v169 = (0.5f - v168);
					let v170 = ((v169 * ((v169 * ((v169 * ((v169 * ((v169 * ((v169 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v171 = ((v168 * v168) * v170);
					let v172 = (bitcast<f32>(v164.w) * v171);
					let v173 = v42 + v133;
					let v174 = pressure_point_[v173];
					let v175 = (bitcast<f32>(v174.x) - v45);
					let v176 = (bitcast<f32>(v174.y) - v46);
					let v177 = (bitcast<f32>(v174.z) - v47);
					let v178 = min(max((1f - (v40 * sqrt(((v175 * v175) + ((v176 * v176) + (v91 + (v177 * v177))))))), 0f), 1f);
					let v179 = (0.5f - v178);
					let v180 = ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v181 = ((v178 * v178) * v180);
					let v182 = (bitcast<f32>(v174.w) * v181);
					let v183 = v42 + v134;
					let v184 = pressure_point_[v183];
					let v185 = (bitcast<f32>(v184.x) - v45);
					let v186 = (bitcast<f32>(v184.y) - v46);
					let v187 = (bitcast<f32>(v184.z) - v47);
					let v188 = min(max((1f - (v40 * sqrt(((v185 * v185) + ((v186 * v186) + (v91 + (v187 * v187))))))), 0f), 1f);
					let v189 = (0.5f - v188);
					let v190 = ((v189 * ((v189 * ((v189 * ((v189 * ((v189 * ((v189 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v191 = ((v188 * v188) * v190);
					let v192 = (bitcast<f32>(v184.w) * v191);
					let v193 = v42 + v135;
					let v194 = pressure_point_[v193];
					let v195 = (bitcast<f32>(v194.x) - v45);
					let v196 = (bitcast<f32>(v194.y) - v46);
					let v197 = (bitcast<f32>(v194.z) - v47);
					let v198 = min(max((1f - (v40 * sqrt(((v195 * v195) + ((v196 * v196) + (v91 + (v197 * v197))))))), 0f), 1f);
					let v199 = (0.5f - v198);
					let v200 = ((v199 * ((v199 * ((v199 * ((v199 * ((v199 * ((v199 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v201 = ((v198 * v198) * v200);
					let v202 = (bitcast<f32>(v194.w) * v201);
					let v203 = v42 + v136;
					let v204 = pressure_point_[v203];
					let v205 = (bitcast<f32>(v204.x) - v45);
					let v206 = (bitcast<f32>(v204.y) - v46);
					let v207 = (bitcast<f32>(v204.z) - v47);
					let v208 = min(max((1f - (v40 * sqrt(((v205 * v205) + ((v206 * v206) + (v91 + (v207 * v207))))))), 0f), 1f);
					let v209 = (0.5f - v208);
					let v210 = ((v209 * ((v209 * ((v209 * ((v209 * ((v209 * ((v209 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v211 = ((v208 * v208) * v210);
					let v212 = ((((((v119 + (v155 * v161)) + (v165 * v171)) + (v175 * v181)) + (v185 * v191)) + (v195 * v201)) + (v205 * v211));
					let v213 = ((((((v120 + (v156 * v161)) + (v166 * v171)) + (v176 * v181)) + (v186 * v191)) + (v196 * v201)) + (v206 * v211));
					let v214 = ((((((v121 + (v157 * v161)) + (v167 * v171)) + (v177 * v181)) + (v187 * v191)) + (v197 * v201)) + (v207 * v211));
					let v215 = (bitcast<f32>(v204.w) * v211);
					let v216 = ((((((v122 + (v155 * v162)) + (v165 * v172)) + (v175 * v182)) + (v185 * v192)) + (v195 * v202)) + (v205 * v215));
					let v217 = ((((((v123 + (v156 * v162)) + (v166 * v172)) + (v176 * v182)) + (v186 * v192)) + (v196 * v202)) + (v206 * v215));
					let v218 = ((((((v124 + (v157 * v162)) + (v167 * v172)) + (v177 * v182)) + (v187 * v192)) + (v197 * v202)) + (v207 * v215));
					if v139 {
						v106 = v212;
						v107 = v213;
						v108 = v214;
						v109 = v216;
						v110 = v217;
						v111 = v218;
						break;
					}
					else {
						v93 = v140;
						v94 = v141;
						v95 = v142;
						v96 = v143;
						v97 = v137;
						v98 = (v117 + 1u);
						v99 = v144;
						v100 = v212;
						v101 = v213;
						v102 = v214;
						v103 = v216;
						v104 = v217;
						v105 = v218;
						continue;
					}
				}
				v84 = v106;
				v85 = v107;
				v86 = v108;
				v87 = v109;
				v88 = v110;
				v89 = v111;
			}
			let v219 = (v39 * v67);
			let v220 = (v219 * v84);
			let v221 = (v219 * v85);
			let v222 = (v219 * v86);
			let v223 = ((v219 * v87) + (v49 * v220));
			let v224 = ((v219 * v88) + (v49 * v221));
			let v225 = ((v219 * v89) + (v49 * v222));
			let v226 = (min(v49, v61) - (abs((v49 - v61)) * 0.7f));
			var v227 = 0f;
			if ((v52.w & 1073741824u) != 0u) {
				let v228 = bitcast<f32>(signature_[1u].w);
				let v229 = bitcast<f32>(signature_[2u].x);
				let v230 = bitcast<f32>(signature_[2u].y);
				let v231 = min(max((min((v61 * (-1.5f)), 0.008f) - v61), 0f), min((min(((v37 * 4e+02f) * sqrt((((v228 * v228) + (v229 * v229)) + (v230 * v230)))), 101f) / (v41 * v41)), 0.07f));
				v227 = v231;
			}
			let v232 = (v37 * 3.2f);
			let v233 = (signature_[8u].z != 0u);
			var v234 = 0u;
			if v233 {
				let v235 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v236 = bitcast<f32>(signature_[6u].z);
				let v237 = bitcast<f32>(signature_[6u].w);
				let v238 = bitcast<f32>(signature_[7u].x);
				let v239 = (((v236 * v236) + (v237 * v237)) + (v238 * v238));
				var v240 = f32();
				var v241 = f32();
				var v242 = f32();
				var v243 = f32();
				var v244 = f32();
				var v245 = f32();
				var v246 = f32();
				var v247 = f32();
				var v248 = f32();
				var v249 = true;
				if (!((abs(v235) * v239) < 1e-20f)) {
					let v250 = sqrt(v239);
					let v251 = (v250 * (-v235));
					let v252 = (1f / v250);
					let v253 = (v236 * v252);
					let v254 = (v237 * v252);
					let v255 = (v238 * v252);
					let v256 = (abs(v251) < 0.03f);
					var v257 = f32();
					var v258 = true;
					if (!v256) {
						v257 = sin(v251);
						v258 = false;
					}
					var v259 = v257;
					if v258 {
						v259 = (v251 * (1f - ((v251 * v251) / 6f)));
					}
					let v260 = select((1f - cos(v251)), (v251 * (v259 * 0.5f)), v256);
					let v261 = bitcast<f32>(signature_[2u].w);
					let v262 = bitcast<f32>(signature_[3u].x);
					let v263 = bitcast<f32>(signature_[3u].y);
					let v264 = ((v254 * v263) - (v255 * v262));
					let v265 = ((v255 * v261) - (v253 * v263));
					let v266 = ((v253 * v262) - (v254 * v261));
					let v267 = bitcast<f32>(signature_[3u].z);
					let v268 = bitcast<f32>(signature_[3u].w);
					let v269 = bitcast<f32>(signature_[4u].x);
					let v270 = ((v254 * v269) - (v255 * v268));
					let v271 = ((v255 * v267) - (v253 * v269));
					let v272 = ((v253 * v268) - (v254 * v267));
					let v273 = bitcast<f32>(signature_[4u].y);
					let v274 = bitcast<f32>(signature_[4u].z);
					let v275 = bitcast<f32>(signature_[4u].w);
					let v276 = ((v254 * v275) - (v255 * v274));
					let v277 = ((v255 * v273) - (v253 * v275));
					let v278 = ((v253 * v274) - (v254 * v273));
					v240 = ((v275 + (v259 * v278)) + (v260 * ((v253 * v277) - (v254 * v276))));
					v241 = ((v274 + (v259 * v277)) + (v260 * ((v255 * v276) - (v253 * v278))));
					v242 = ((v273 + (v259 * v276)) + (v260 * ((v254 * v278) - (v255 * v277))));
					v243 = ((v269 + (v259 * v272)) + (v260 * ((v253 * v271) - (v254 * v270))));
					v244 = ((v268 + (v259 * v271)) + (v260 * ((v255 * v270) - (v253 * v272))));
					v245 = ((v267 + (v259 * v270)) + (v260 * ((v254 * v272) - (v255 * v271))));
					v246 = ((v261 + (v259 * v264)) + (v260 * ((v254 * v266) - (v255 * v265))));
					v247 = ((v262 + (v259 * v265)) + (v260 * ((v255 * v264) - (v253 * v266))));
					v248 = ((v263 + (v259 * v266)) + (v260 * ((v253 * v265) - (v254 * v264))));
					v249 = false;
				}
				var v279 = v248;
				var v280 = v247;
				var v281 = v246;
				var v282 = v245;
				var v283 = v244;
				var v284 = v243;
				var v285 = v242;
				var v286 = v241;
				var v287 = v240;
				if v249 {
					v279 = bitcast<f32>(signature_[3u].y);
					v280 = bitcast<f32>(signature_[3u].x);
					v281 = bitcast<f32>(signature_[2u].w);
					v282 = bitcast<f32>(signature_[3u].z);
					v283 = bitcast<f32>(signature_[3u].w);
					v284 = bitcast<f32>(signature_[4u].x);
					v285 = bitcast<f32>(signature_[4u].y);
					v286 = bitcast<f32>(signature_[4u].z);
					v287 = bitcast<f32>(signature_[4u].w);
				}
				let v288 = (v45 - (bitcast<f32>(signature_[5u].x) - (v235 * bitcast<f32>(signature_[5u].w))));
				let v289 = (v46 - (bitcast<f32>(signature_[5u].y) - (v235 * bitcast<f32>(signature_[6u].x))));
				let v290 = (v47 - (bitcast<f32>(signature_[5u].z) - (v235 * bitcast<f32>(signature_[6u].y))));
				let v291 = (((v281 * v288) + (v280 * v289)) + (v279 * v290));
				let v292 = (((v282 * v288) + (v283 * v289)) + (v284 * v290));
				let v293 = (((v285 * v288) + (v286 * v289)) + (v287 * v290));
				let v294 = (bitcast<f32>(signature_[7u].y) - v232);
				let v295 = (bitcast<f32>(signature_[7u].z) - v232);
				let v296 = (bitcast<f32>(signature_[7u].w) - v232);
				var v297 = 0u;
				if (max(max((abs(v291) - v294), (abs(v292) - v295)), (abs(v293) - v296)) > 0f) {
					let v298 = ((((select(0u, 2u, (v292 > v295)) | u32((v292 < (-v295)))) << 2u) | (select(0u, 2u, (v291 > v294)) | u32((v291 < (-v294))))) | ((select(0u, 2u, (v293 > v296)) | u32((v293 < (-v296)))) << 4u));
					v297 = v298;
				}
				v234 = v297;
			}
			let v299 = signature_[23u].x;
			let v300 = (signature_[23u].y != 0u);
			var v301 = 0u;
			var v302 = 0u;
			var v303 = 0u;
			if v300 {
				let v304 = v299 * 2u + v34;
				let v305 = signature_[20u].z;
				let v306 = v305 + v34 * 2u;
				let v307 = nearby_[v304];
				v301 = v307.x;
				v302 = v78;
				v303 = v306;
			}
			let v308 = bitcast<f32>(signature_[1u].w);
			let v309 = bitcast<f32>(signature_[2u].x);
			let v310 = bitcast<f32>(signature_[2u].y);
			let v311 = bitcast<f32>(signature_[1u].x);
			let v312 = (v308 * v311);
			let v313 = (v309 * v311);
			let v314 = (v310 * v311);
			var v315 = f32();
			var v316 = f32();
			var v317 = f32();
			var v318 = true;
			if ((v301 | v234) != 0u) {
				var v319 = 0u;
				if (v234 != 0u) {
					let v320 = (v311 + bitcast<f32>(signature_[1u].y));
					let v321 = bitcast<f32>(signature_[6u].z);
					let v322 = bitcast<f32>(signature_[6u].w);
					let v323 = bitcast<f32>(signature_[7u].x);
					let v324 = (((v321 * v321) + (v322 * v322)) + (v323 * v323));
					var v325 = f32();
					var v326 = f32();
					var v327 = f32();
					var v328 = f32();
					var v329 = f32();
					var v330 = f32();
					var v331 = f32();
					var v332 = f32();
					var v333 = f32();
					var v334 = true;
					if (!((abs(v320) * v324) < 1e-20f)) {
						let v335 = sqrt(v324);
						let v336 = (v335 * (-v320));
						let v337 = (1f / v335);
						let v338 = (v321 * v337);
						let v339 = (v322 * v337);
						let v340 = (v323 * v337);
						let v341 = (abs(v336) < 0.03f);
						var v342 = f32();
						var v343 = true;
						if (!v341) {
							v342 = sin(v336);
							v343 = false;
						}
						var v344 = v342;
						if v343 {
							v344 = (v336 * (1f - ((v336 * v336) / 6f)));
						}
						let v345 = select((1f - cos(v336)), (v336 * (v344 * 0.5f)), v341);
						let v346 = bitcast<f32>(signature_[2u].w);
						let v347 = bitcast<f32>(signature_[3u].x);
						let v348 = bitcast<f32>(signature_[3u].y);
						let v349 = ((v339 * v348) - (v340 * v347));
						let v350 = ((v340 * v346) - (v338 * v348));
						let v351 = ((v338 * v347) - (v339 * v346));
						let v352 = bitcast<f32>(signature_[3u].z);
						let v353 = bitcast<f32>(signature_[3u].w);
						let v354 = bitcast<f32>(signature_[4u].x);
						let v355 = ((v339 * v354) - (v340 * v353));
						let v356 = ((v340 * v352) - (v338 * v354));
						let v357 = ((v338 * v353) - (v339 * v352));
						let v358 = bitcast<f32>(signature_[4u].y);
						let v359 = bitcast<f32>(signature_[4u].z);
						let v360 = bitcast<f32>(signature_[4u].w);
						let v361 = ((v339 * v360) - (v340 * v359));
						let v362 = ((v340 * v358) - (v338 * v360));
						let v363 = ((v338 * v359) - (v339 * v358));
						v325 = ((v360 + (v344 * v363)) + (v345 * ((v338 * v362) - (v339 * v361))));
						v326 = ((v359 + (v344 * v362)) + (v345 * ((v340 * v361) - (v338 * v363))));
						v327 = ((v358 + (v344 * v361)) + (v345 * ((v339 * v363) - (v340 * v362))));
						v328 = ((v354 + (v344 * v357)) + (v345 * ((v338 * v356) - (v339 * v355))));
						v329 = ((v353 + (v344 * v356)) + (v345 * ((v340 * v355) - (v338 * v357))));
						v330 = ((v352 + (v344 * v355)) + (v345 * ((v339 * v357) - (v340 * v356))));
						v331 = ((v346 + (v344 * v349)) + (v345 * ((v339 * v351) - (v340 * v350))));
						v332 = ((v347 + (v344 * v350)) + (v345 * ((v340 * v349) - (v338 * v351))));
						v333 = ((v348 + (v344 * v351)) + (v345 * ((v338 * v350) - (v339 * v349))));
						v334 = false;
					}
					var v364 = v333;
					var v365 = v332;
					var v366 = v331;
					var v367 = v330;
					var v368 = v329;
					var v369 = v328;
					var v370 = v327;
					var v371 = v326;
					var v372 = v325;
					if v334 {
						v364 = bitcast<f32>(signature_[3u].y);
						v365 = bitcast<f32>(signature_[3u].x);
						v366 = bitcast<f32>(signature_[2u].w);
						v367 = bitcast<f32>(signature_[3u].z);
						v368 = bitcast<f32>(signature_[3u].w);
						v369 = bitcast<f32>(signature_[4u].x);
						v370 = bitcast<f32>(signature_[4u].y);
						v371 = bitcast<f32>(signature_[4u].z);
						v372 = bitcast<f32>(signature_[4u].w);
					}
					let v373 = (v45 - (bitcast<f32>(signature_[5u].x) - (v320 * bitcast<f32>(signature_[5u].w))));
					let v374 = (v46 - (bitcast<f32>(signature_[5u].y) - (v320 * bitcast<f32>(signature_[6u].x))));
					let v375 = (v47 - (bitcast<f32>(signature_[5u].z) - (v320 * bitcast<f32>(signature_[6u].y))));
					let v376 = (((v366 * v373) + (v365 * v374)) + (v364 * v375));
					let v377 = (((v367 * v373) + (v368 * v374)) + (v369 * v375));
					let v378 = (((v370 * v373) + (v371 * v374)) + (v372 * v375));
					let v379 = bitcast<f32>(signature_[7u].y);
					let v380 = bitcast<f32>(signature_[7u].z);
					let v381 = bitcast<f32>(signature_[7u].w);
					var v382 = v234;
					var v383 = 0u;
					var v384 = u32();
					loop {
						let v385 = v382;
						let v386 = v383;
						let v387 = countTrailingZeros(v385);
						let v388 = select(0f, 1f, (v387 < 2u));
						let v389 = select(0f, 1f, ((v387 & 30u) == 2u));
						let v390 = select(0f, 1f, (v387 > 3u));
						let v391 = ((v387 & 1u) == 0u);
						let v392 = select((-v390), v390, v391);
						let v393 = select((-v389), v389, v391);
						let v394 = select((-v388), v388, v391);
						let v395 = (((v381 * v390) + ((v379 * v388) + (v380 * v389))) + ((v378 * v392) + ((v376 * v394) + (v377 * v393))));
						let v396 = ((v370 * v392) + ((v366 * v394) + (v367 * v393)));
						let v397 = ((v371 * v392) + ((v365 * v394) + (v368 * v393)));
						let v398 = ((v372 * v392) + ((v364 * v394) + (v369 * v393)));
						var v399 = 0u;
						if (v386 != 0u) {
							var v400 = v386;
							var v401 = u32();
							loop {
								let v402 = v400;
								let v403 = (v402 + 4294967295u);
								let v404 = v403 * 2u;
								let v405 = stack[v404 * 4u + 106u];
								var v406 = v402;
								var v407 = true;
								if (bitcast<f32>(v405) > v395) {
									if (v402 < 5u) {
										let v408 = v402 * 2u;
										let v409 = stack[v404 * 4u + 103u];
										let v410 = stack[v404 * 4u + 104u];
										let v411 = stack[v404 * 4u + 105u];
										let v412 = stack[v404 * 4u + 106u];
										let v413 = stack[v404 * 4u + 107u];
										let v414 = stack[v404 * 4u + 108u];
										let v415 = stack[v404 * 4u + 109u];
										let v416 = stack[v404 * 4u + 110u];
										stack[v408 * 4u + 103u] = v409;
										stack[v408 * 4u + 104u] = v410;
										stack[v408 * 4u + 105u] = v411;
										stack[v408 * 4u + 106u] = v412;
										stack[v408 * 4u + 107u] = v413;
										stack[v408 * 4u + 108u] = v414;
										stack[v408 * 4u + 109u] = v415;
										stack[v408 * 4u + 110u] = v416;
									}
									v406 = 0u;
									v407 = (v403 == 0u);
								}
								if v407 {
									v401 = v406;
									break;
								}
								else {
									v400 = v403;
									continue;
								}
							}
							v399 = v401;
						}
						if (v399 < 5u) {
							let v417 = v399 * 2u;
							stack[v417 * 4u + 103u] = bitcast<u32>(v396);
							stack[v417 * 4u + 104u] = bitcast<u32>(v397);
							stack[v417 * 4u + 105u] = bitcast<u32>(v398);
							stack[v417 * 4u + 106u] = bitcast<u32>(v395);
							stack[v417 * 4u + 107u] = 1065353216u;
							stack[v417 * 4u + 108u] = 4294967295u;
							stack[v417 * 4u + 109u] = 0u;
							stack[v417 * 4u + 110u] = 2137108966u;
						}
						let v418 = (min(v386, 4u) + 1u);
						let v419 = ((v385 + 4294967295u) & v385);
						if (v419 == 0u) {
							v384 = v418;
							break;
						}
						else {
							v382 = v419;
							v383 = v418;
							continue;
						}
					}
					v319 = v384;
				}
				let v420 = (v301 != 0u);
				var v421 = v319;
				if v420 {
					let v422 = (v301 != 1u);
					let v423 = signature_[13u].x;
					var v424 = 0u;
					var v425 = v319;
					var v426 = u32();
					loop {
						let v427 = v424;
						let v428 = v425;
						let v429 = v303 + (v427 * v302) * 2u;
						let v430 = contacts_[v429];
						let v431 = bitcast<f32>(v430.x);
						let v432 = bitcast<f32>(v430.y);
						let v433 = bitcast<f32>(v430.z);
						let v434 = bitcast<f32>(v430.w);
						let v435 = contacts_[v429 + 1u];
						let v436 = bitcast<f32>(v435.x);
						let v437 = bitcast<f32>(v435.y);
						let v438 = bitcast<f32>(v435.z);
						let v439 = (v435.w & 4095u);
						var v440 = 0f;
						if v422 {
							let v441 = v423 + v439 * 27u;
							let v442 = colliders_[v441 + 26u];
							v440 = ((bitcast<f32>(v442.y) + bitcast<f32>(v442.z)) + bitcast<f32>(v442.w));
						}
						let v443 = (v435.w >> 12u);
						let v444 = (((v436 * v436) + (v437 * v437)) + (v438 * v438));
						let v445 = (v444 > 0f);
						let v446 = (((v431 * v436) + (v432 * v437)) + (v433 * v438));
						let v447 = ((v446 < 0f) & ((v446 * v446) > (v444 * 0.85f)));
						let v448 = select(3e+38f, v440, (v440 > 0f));
						var v449 = 0u;
						if (v428 != 0u) {
							var v450 = v428;
							var v451 = u32();
							loop {
								let v452 = v450;
								let v453 = (v452 + 4294967295u);
								let v454 = v453 * 2u;
								let v455 = stack[v454 * 4u + 106u];
								var v456 = v452;
								var v457 = true;
								if (bitcast<f32>(v455) > v434) {
									if (v452 < 5u) {
										let v458 = v452 * 2u;
										let v459 = stack[v454 * 4u + 103u];
										let v460 = stack[v454 * 4u + 104u];
										let v461 = stack[v454 * 4u + 105u];
										let v462 = stack[v454 * 4u + 106u];
										let v463 = stack[v454 * 4u + 107u];
										let v464 = stack[v454 * 4u + 108u];
										let v465 = stack[v454 * 4u + 109u];
										let v466 = stack[v454 * 4u + 110u];
										stack[v458 * 4u + 103u] = v459;
										stack[v458 * 4u + 104u] = v460;
										stack[v458 * 4u + 105u] = v461;
										stack[v458 * 4u + 106u] = v462;
										stack[v458 * 4u + 107u] = v463;
										stack[v458 * 4u + 108u] = v464;
										stack[v458 * 4u + 109u] = v465;
										stack[v458 * 4u + 110u] = v466;
									}
									v456 = 0u;
									v457 = (v453 == 0u);
								}
								if v457 {
									v451 = v456;
									break;
								}
								else {
									v450 = v453;
									continue;
								}
							}
							v449 = v451;
						}
						if (v449 < 5u) {
							let v467 = v449 * 2u;
							stack[v467 * 4u + 103u] = bitcast<u32>(v431);
							stack[v467 * 4u + 104u] = bitcast<u32>(v432);
							stack[v467 * 4u + 105u] = bitcast<u32>(v433);
							stack[v467 * 4u + 106u] = bitcast<u32>(v434);
							stack[v467 * 4u + 107u] = 1065353216u;
							stack[v467 * 4u + 108u] = v439;
							stack[v467 * 4u + 109u] = ((select(0u, 1048576u, v445) | v443) | select(0u, 2097152u, v447));
							stack[v467 * 4u + 110u] = bitcast<u32>(v448);
						}
						let v468 = (min(v428, 4u) + 1u);
						let v469 = (v427 + 1u);
						if (v469 == v301) {
							v426 = v468;
							break;
						}
						else {
							v424 = v469;
							v425 = v468;
							continue;
						}
					}
					v421 = v426;
				}
				stack[102u] = v421;
				let v470 = (v421 > 1u);
				if ((v301 != 0u) & v470) {
					var v471 = 0u;
					loop {
						let v472 = v471;
						let v473 = v472 * 2u;
						let v474 = stack[v473 * 4u + 106u];
						stack[v472 * 4u] = bitcast<u32>(bitcast<f32>(v474));
						let v475 = stack[v473 * 4u + 103u];
						let v476 = stack[v473 * 4u + 104u];
						let v477 = stack[v473 * 4u + 105u];
						stack[v472 * 4u + 1u] = v475;
						stack[v472 * 4u + 2u] = v476;
						stack[v472 * 4u + 3u] = v477;
						let v478 = (v472 + 1u);
						if (v478 == v421) {
							break;
						}
						else {
							v471 = v478;
							continue;
						}
					}
					let v479 = stack[0u];
					let v480 = bitcast<f32>(v479);
					var v481 = 0u;
					loop {
						let v482 = v481;
						let v483 = stack[v482 * 4u];
						let v484 = stack[v482 * 4u + 1u];
						let v485 = bitcast<f32>(v484);
						let v486 = stack[v482 * 4u + 2u];
						let v487 = bitcast<f32>(v486);
						let v488 = stack[v482 * 4u + 3u];
						let v489 = bitcast<f32>(v488);
						var v490 = v489;
						var v491 = v487;
						var v492 = v485;
						var v493 = bitcast<f32>(v483);
						var v494 = 0u;
						var v495 = f32();
						var v496 = f32();
						var v497 = f32();
						var v498 = f32();
						loop {
							let v499 = v490;
							let v500 = v491;
							let v501 = v492;
							let v502 = v493;
							let v503 = v494;
							let v504 = stack[v503 * 4u + 1u];
							let v505 = bitcast<f32>(v504);
							let v506 = stack[v503 * 4u + 2u];
							let v507 = bitcast<f32>(v506);
							let v508 = stack[v503 * 4u + 3u];
							let v509 = bitcast<f32>(v508);
							let v510 = min(max((((((v485 * v505) + (v487 * v507)) + (v489 * v509)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v511 = v502;
							var v512 = v501;
							var v513 = v500;
							var v514 = v499;
							if (!((v503 == v482) | (v510 == 0f))) {
								let v515 = stack[v503 * 4u];
								let v516 = bitcast<f32>(v515);
								let v517 = (max((v480 * (1f - (((v501 * v505) + (v500 * v507)) + (v499 * v509)))), 0f) + 1e-09f);
								let v518 = min(max(((((v502 - v516) * 0.5f) / v517) + 0.5f), 0f), 1f);
								let v519 = (v510 * v518);
								let v520 = (v501 + ((v505 - v501) * v519));
								let v521 = (v500 + ((v507 - v500) * v519));
								let v522 = (v499 + ((v509 - v499) * v519));
								let v523 = inverseSqrt((((v522 * v522) + ((v520 * v520) + (v521 * v521))) + 1e-30f));
								v511 = (v502 + (v519 * ((v516 - v502) - (v517 * (1f - v518)))));
								v512 = (v523 * v520);
								v513 = (v523 * v521);
								v514 = (v523 * v522);
							}
							let v524 = (v503 + 1u);
							if (v524 == v421) {
								v495 = v511;
								v496 = v512;
								v497 = v513;
								v498 = v514;
								break;
							}
							else {
								v490 = v514;
								v491 = v513;
								v492 = v512;
								v493 = v511;
								v494 = v524;
								continue;
							}
						}
						let v525 = v482 * 2u;
						stack[v525 * 4u + 106u] = bitcast<u32>(v495);
						stack[v525 * 4u + 103u] = bitcast<u32>(v496);
						stack[v525 * 4u + 104u] = bitcast<u32>(v497);
						stack[v525 * 4u + 105u] = bitcast<u32>(v498);
						let v526 = (v482 + 1u);
						if (v526 == v421) {
							break;
						}
						else {
							v481 = v526;
							continue;
						}
					}
				}
				if v470 {
					var v527 = 1u;
					loop {
						let v528 = v527;
						let v529 = v528 * 2u;
						let v530 = stack[v529 * 4u + 107u];
						let v531 = stack[v529 * 4u + 103u];
						let v532 = bitcast<f32>(v531);
						let v533 = stack[v529 * 4u + 104u];
						let v534 = bitcast<f32>(v533);
						let v535 = stack[v529 * 4u + 105u];
						let v536 = bitcast<f32>(v535);
						var v537 = bitcast<f32>(v530);
						var v538 = 0u;
						var v539 = f32();
						loop {
							let v540 = v537;
							let v541 = v538;
							let v542 = v541 * 2u;
							let v543 = stack[v542 * 4u + 103u];
							let v544 = stack[v542 * 4u + 104u];
							let v545 = stack[v542 * 4u + 105u];
							let v546 = (v540 * (1f - min(max((((((v532 * bitcast<f32>(v543)) + (v534 * bitcast<f32>(v544))) + (v536 * bitcast<f32>(v545))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v547 = (v541 + 1u);
							if (v547 == v528) {
								v539 = v546;
								break;
							}
							else {
								v537 = v546;
								v538 = v547;
								continue;
							}
						}
						stack[v529 * 4u + 107u] = bitcast<u32>(v539);
						let v548 = (v528 + 1u);
						if (v548 == v421) {
							break;
						}
						else {
							v527 = v548;
							continue;
						}
					}
				}
				let v549 = (v65 * bitcast<f32>(materials_[v57 + 1u].y));
				let v550 = ((v67 * 0.5f) / v37);
				let v551 = (v41 * v41);
				let v552 = ((v551 * v311) / (v38 * bitcast<f32>(materials_[v57 + 1u].x)));
				let v553 = motion_[v51];
				var v554 = v222;
				var v555 = v221;
				var v556 = v220;
				var v557 = v225;
				var v558 = v224;
				var v559 = v223;
				var v560 = v421;
				if ((v553.w & 268435456u) != 0u) {
					var v561 = 0u;
					var v562 = 0u;
					var v563 = 0u;
					if v300 {
						let v564 = v299 * 2u + v34;
						let v565 = signature_[20u].z;
						let v566 = v565 + v34 * 2u;
						let v567 = nearby_[v564];
						v561 = v567.x;
						v562 = v78;
						v563 = v566;
					}
					let v568 = (v37 * 4.6f);
					let v569 = neighbor_count_[v69];
					var v570 = v222;
					var v571 = v221;
					var v572 = v220;
					var v573 = v225;
					var v574 = v224;
					var v575 = v223;
					var v576 = v421;
					if ((v569 + 4294967295u) < 4294967294u) {
						let v577 = (v561 != 0u);
						let v578 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v579 = signature_[20u].z;
						let v580 = signature_[13u].x;
						let v581 = signature_[15u].x;
						let v582 = v72 * 4u + v34;
						var v583 = 0u;
						var v584 = 0u;
						var v585 = 0u;
						var v586 = 0u;
						var v587 = 0u;
						var v588 = 0u;
						var v589 = 0u;
						var v590 = v222;
						var v591 = v221;
						var v592 = v220;
						var v593 = v225;
						var v594 = v224;
						var v595 = v223;
						var v596 = f32();
						var v597 = f32();
						var v598 = f32();
						var v599 = f32();
						var v600 = f32();
						var v601 = f32();
						loop {
							let v602 = v583;
							let v603 = v584;
							let v604 = v585;
							let v605 = v586;
							let v606 = v587;
							let v607 = v588;
							let v608 = v589;
							let v609 = v590;
							let v610 = v591;
							let v611 = v592;
							let v612 = v593;
							let v613 = v594;
							let v614 = v595;
							let v615 = (v608 / 6u);
							var v616 = v607;
							var v617 = v606;
							var v618 = v605;
							var v619 = v604;
							var v620 = v603;
							var v621 = v602;
							if ((v615 * 4294967290u) == (0u - v608)) {
								let v622 = v73 + (v615 * v78);
								let v623 = neighbors_[v622 * 4u];
								let v624 = neighbors_[v622 * 4u + 1u];
								let v625 = neighbors_[v622 * 4u + 2u];
								let v626 = neighbors_[v622 * 4u + 3u];
								var v627 = 0u;
								if v79 {
									let v628 = v582 + ((v615 + v578) * v78);
									let v629 = neighbors_[v628];
									v627 = v629;
								}
								let v630 = (v623 & 2097151u);
								let v631 = (rotate_in(v624, v623, 11u) & 2097151u);
								let v632 = (v624 >> 10u);
								let v633 = (v625 & 2097151u);
								let v634 = (rotate_in(v626, v625, 11u) & 2097151u);
								let v635 = (v626 >> 10u);
								var v636 = v635;
								var v637 = v634;
								var v638 = v633;
								var v639 = v632;
								var v640 = v631;
								var v641 = v630;
								if (v627 != 0u) {
									v636 = (((v627 << 1u) & 31457280u) | v635);
									v637 = (((v627 << 5u) & 31457280u) | v634);
									v638 = (((v627 << 9u) & 31457280u) | v633);
									v639 = (((v627 << 13u) & 31457280u) | v632);
									v640 = (((v627 << 17u) & 31457280u) | v631);
									v641 = (((v627 << 21u) & 31457280u) | v630);
								}
								v616 = v636;
								v617 = v637;
								v618 = v638;
								v619 = v639;
								v620 = v640;
								v621 = v641;
							}
							let v642 = v42 + v621;
							let v643 = pressure_point_[v642];
							let v644 = (bitcast<f32>(v643.x) - v45);
							let v645 = (bitcast<f32>(v643.y) - v46);
							let v646 = (bitcast<f32>(v643.z) - v47);
							var v647 = 0u;
							var v648 = 0u;
							var v649 = 0u;
							if v300 {
								let v650 = v299 * 2u + v621;
								let v651 = v579 + v621 * 2u;
								let v652 = nearby_[v650];
								v647 = v652.x;
								v648 = v78;
								v649 = v651;
							}
							var v653 = 1f;
							var v654 = 0f;
							var v655 = 0f;
							var v656 = 0f;
							var v657 = 0f;
							var v658 = 0f;
							var v659 = 0f;
							var v660 = 0u;
							var v661 = 0f;
							var v662 = 0f;
							var v663 = 0f;
							if v577 {
								let v664 = (v647 != 0u);
								var v665 = 0u;
								var v666 = 1f;
								var v667 = 0f;
								var v668 = 0f;
								var v669 = 0f;
								var v670 = 0f;
								var v671 = 0f;
								var v672 = 0f;
								var v673 = 0u;
								var v674 = 0f;
								var v675 = 0f;
								var v676 = 0f;
								var v677 = f32();
								var v678 = f32();
								var v679 = f32();
								var v680 = u32();
								var v681 = f32();
								var v682 = f32();
								var v683 = f32();
								var v684 = f32();
								var v685 = f32();
								var v686 = f32();
								var v687 = f32();
								loop {
									let v688 = v665;
									let v689 = v666;
									let v690 = v667;
									let v691 = v668;
									let v692 = v669;
									let v693 = v670;
									let v694 = v671;
									let v695 = v672;
									let v696 = v673;
									let v697 = v674;
									let v698 = v675;
									let v699 = v676;
									let v700 = v563 + (v688 * v562) * 2u;
									let v701 = contacts_[v700];
									let v702 = bitcast<f32>(v701.x);
									let v703 = bitcast<f32>(v701.y);
									let v704 = bitcast<f32>(v701.z);
									let v705 = bitcast<f32>(v701.w);
									let v706 = contacts_[v700 + 1u];
									let v707 = bitcast<f32>(v706.x);
									let v708 = bitcast<f32>(v706.y);
									let v709 = bitcast<f32>(v706.z);
									var v710 = v699;
									var v711 = v698;
									var v712 = v697;
									var v713 = v696;
									var v714 = v695;
									var v715 = v694;
									var v716 = v693;
									var v717 = v692;
									var v718 = v691;
									var v719 = v690;
									var v720 = v689;
									if v664 {
										var v721 = 0u;
										var v722 = v689;
										var v723 = v690;
										var v724 = v691;
										var v725 = v692;
										var v726 = v693;
										var v727 = v694;
										var v728 = v695;
										var v729 = v696;
										var v730 = v697;
										var v731 = v698;
										var v732 = v699;
										var v733 = f32();
										var v734 = f32();
										var v735 = f32();
										var v736 = u32();
										var v737 = f32();
										var v738 = f32();
										var v739 = f32();
										var v740 = f32();
										var v741 = f32();
										var v742 = f32();
										var v743 = f32();
										loop {
											let v744 = v721;
											let v745 = v722;
											let v746 = v723;
											let v747 = v724;
											let v748 = v725;
											let v749 = v726;
											let v750 = v727;
											let v751 = v728;
											let v752 = v729;
											let v753 = v730;
											let v754 = v731;
											let v755 = v732;
											let v756 = v649 + (v744 * v648) * 2u;
											let v757 = contacts_[v756];
											let v758 = bitcast<f32>(v757.x);
											let v759 = bitcast<f32>(v757.y);
											let v760 = bitcast<f32>(v757.z);
											let v761 = bitcast<f32>(v757.w);
											let v762 = (((v702 * v758) + (v703 * v759)) + (v704 * v760));
											var v763 = v755;
											var v764 = v754;
											var v765 = v753;
											var v766 = v752;
											var v767 = v751;
											var v768 = v750;
											var v769 = v749;
											var v770 = v748;
											var v771 = v747;
											var v772 = v746;
											var v773 = v745;
											if ((!(((v705 + v761) + (((v644 * (v702 - v758)) + (v645 * (v703 - v759))) + (v646 * (v704 - v760)))) >= 0f)) & (!(min(v705, v761) <= 0f))) {
												let v774 = contacts_[v756 + 1u];
												var v775 = v745;
												var v776 = v746;
												var v777 = v747;
												var v778 = v748;
												var v779 = v749;
												var v780 = v750;
												var v781 = v751;
												var v782 = v752;
												var v783 = v753;
												var v784 = v754;
												var v785 = v755;
												if ((((v774.w ^ v706.w) & 4095u) == 0u) & (v762 < v745)) {
													v775 = v762;
													v776 = v702;
													v777 = v703;
													v778 = v704;
													v779 = v707;
													v780 = v708;
													v781 = v709;
													v782 = v706.w;
													v783 = v758;
													v784 = v759;
													v785 = v760;
												}
												v763 = v785;
												v764 = v784;
												v765 = v783;
												v766 = v782;
												v767 = v781;
												v768 = v780;
												v769 = v779;
												v770 = v778;
												v771 = v777;
												v772 = v776;
												v773 = v775;
											}
											let v786 = (v744 + 1u);
											if (v786 == v647) {
												v733 = v763;
												v734 = v764;
												v735 = v765;
												v736 = v766;
												v737 = v767;
												v738 = v768;
												v739 = v769;
												v740 = v770;
												v741 = v771;
												v742 = v772;
												v743 = v773;
												break;
											}
											else {
												v721 = v786;
												v722 = v773;
												v723 = v772;
												v724 = v771;
												v725 = v770;
												v726 = v769;
												v727 = v768;
												v728 = v767;
												v729 = v766;
												v730 = v765;
												v731 = v764;
												v732 = v763;
												continue;
											}
										}
										v710 = v733;
										v711 = v734;
										v712 = v735;
										v713 = v736;
										v714 = v737;
										v715 = v738;
										v716 = v739;
										v717 = v740;
										v718 = v741;
										v719 = v742;
										v720 = v743;
									}
									let v787 = (v688 + 1u);
									if (v787 == v561) {
										v677 = v710;
										v678 = v711;
										v679 = v712;
										v680 = v713;
										v681 = v714;
										v682 = v715;
										v683 = v716;
										v684 = v717;
										v685 = v718;
										v686 = v719;
										v687 = v720;
										break;
									}
									else {
										v665 = v787;
										v666 = v720;
										v667 = v719;
										v668 = v718;
										v669 = v717;
										v670 = v716;
										v671 = v715;
										v672 = v714;
										v673 = v713;
										v674 = v712;
										v675 = v711;
										v676 = v710;
										continue;
									}
								}
								v653 = v687;
								v654 = v686;
								v655 = v685;
								v656 = v684;
								v657 = v683;
								v658 = v682;
								v659 = v681;
								v660 = (v680 & 4095u);
								v661 = v679;
								v662 = v678;
								v663 = v677;
							}
							var v788 = v614;
							var v789 = v613;
							var v790 = v612;
							var v791 = v611;
							var v792 = v610;
							var v793 = v609;
							if (!(v653 >= (-0.05f))) {
								let v794 = min(max((((-0.05f) - v653) * 1.6666667f), 0f), 1f);
								let v795 = max((1f - (sqrt((((v644 * v644) + (v645 * v645)) + (v646 * v646))) / v568)), 0f);
								let v796 = (v661 - (v654 * v653));
								let v797 = (v662 - (v655 * v653));
								let v798 = (v663 - (v656 * v653));
								let v799 = ((v659 * v656) + ((v658 * v655) + (v657 * v654)));
								let v800 = ((v659 * v798) + ((v657 * v796) + (v658 * v797)));
								let v801 = (v799 * v799);
								let v802 = (0.5f - v795);
								let v803 = (v795 * v795);
								let v804 = ((v802 * ((v802 * ((v802 * ((v802 * ((v802 * ((v802 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v805 = ((v802 * ((v802 * ((v802 * ((v802 * ((v802 * ((v802 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v806 = ((v803 * v805) * ((v794 * v794) * (-(3f - (v794 * 2f)))));
								let v807 = (v568 * (v568 * (((v795 * v803) * ((v802 * v804) + 1.4623327f)) * (((v794 * 6f) * (1f - v794)) * 1.6666667f))));
								let v808 = (((v796 * v801) + (v657 * v800)) * v807);
								let v809 = (((v797 * v801) + (v658 * v800)) * v807);
								let v810 = (((v798 * v801) + (v659 * v800)) * v807);
								let v811 = pressure_point_[v642];
								let v812 = bitcast<f32>(v811.w);
								let v813 = (v550 * (v49 + (bitcast<f32>(materials_[v57].x) * (v812 * min(max(((v812 * 4f) + 3f), 0f), 1f)))));
								let v814 = ((v644 * v806) + v808);
								let v815 = ((v645 * v806) + v809);
								let v816 = ((v646 * v806) + v810);
								let v817 = (v614 + (v814 * v813));
								let v818 = (v613 + (v815 * v813));
								let v819 = (v612 + (v816 * v813));
								let v820 = (v611 + (v550 * v814));
								let v821 = (v610 + (v550 * v815));
								let v822 = (v609 + (v550 * v816));
								let v823 = (bitcast<f32>(materials_[v57 + 1u].x) * (v552 * (-v813)));
								let v824 = (v808 * v823);
								let v825 = (v809 * v823);
								let v826 = (v810 * v823);
								let v827 = v580 + v660 * 27u;
								let v828 = colliders_[v827 + 24u];
								let v829 = bitcast<f32>(v828.z);
								if (!(v829 == 0f)) {
									if (!(((v826 * v826) + ((v824 * v824) + (v825 * v825))) == 0f)) {
										let v830 = colliders_[v827 + 21u];
										let v831 = colliders_[v827 + 22u];
										let v832 = (v45 - bitcast<f32>(v830.w));
										let v833 = (v46 - bitcast<f32>(v831.x));
										let v834 = (v47 - bitcast<f32>(v831.y));
										let v835 = (1f / v829);
										let v836 = (v835 * ((v825 * v834) - (v826 * v833)));
										let v837 = (v835 * ((v826 * v832) - (v824 * v834)));
										let v838 = (v835 * ((v824 * v833) - (v825 * v832)));
										let v839 = v581 * 2u + v660 * 31u;
										let v840 = wide_from_float(min(max((v824 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v841 = u32(atomicAdd(&impulse_sums_[v839 * 2u], i32(v840.x)));
										let v842 = (u32((v841 > (v840.x ^ 4294967295u))) + vec2u(v840.y >> 0u, 0u).x);
										if (v842 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 1u], i32(v842));
										}
										let v843 = wide_from_float(min(max((v825 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v844 = u32(atomicAdd(&impulse_sums_[v839 * 2u + 2u], i32(v843.x)));
										let v845 = (u32((v844 > (v843.x ^ 4294967295u))) + vec2u(v843.y >> 0u, 0u).x);
										if (v845 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 3u], i32(v845));
										}
										let v846 = wide_from_float(min(max((v826 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v847 = u32(atomicAdd(&impulse_sums_[v839 * 2u + 4u], i32(v846.x)));
										let v848 = (u32((v847 > (v846.x ^ 4294967295u))) + vec2u(v846.y >> 0u, 0u).x);
										if (v848 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 5u], i32(v848));
										}
										let v849 = wide_from_float(min(max((v836 * 16777216f), (-1e+15f)), 1e+15f));
										let v850 = u32(atomicAdd(&impulse_sums_[v839 * 2u + 6u], i32(v849.x)));
										let v851 = (u32((v850 > (v849.x ^ 4294967295u))) + vec2u(v849.y >> 0u, 0u).x);
										if (v851 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 7u], i32(v851));
										}
										let v852 = wide_from_float(min(max((v837 * 16777216f), (-1e+15f)), 1e+15f));
										let v853 = u32(atomicAdd(&impulse_sums_[v839 * 2u + 8u], i32(v852.x)));
										let v854 = (u32((v853 > (v852.x ^ 4294967295u))) + vec2u(v852.y >> 0u, 0u).x);
										if (v854 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 9u], i32(v854));
										}
										let v855 = wide_from_float(min(max((v838 * 16777216f), (-1e+15f)), 1e+15f));
										let v856 = u32(atomicAdd(&impulse_sums_[v839 * 2u + 10u], i32(v855.x)));
										let v857 = (u32((v856 > (v855.x ^ 4294967295u))) + vec2u(v855.y >> 0u, 0u).x);
										if (v857 != 0u) {
											atomicAdd(&impulse_sums_[v839 * 2u + 11u], i32(v857));
										}
									}
								}
								v788 = v817;
								v789 = v818;
								v790 = v819;
								v791 = v820;
								v792 = v821;
								v793 = v822;
							}
							let v858 = (v608 + 1u);
							if (v858 == v569) {
								v596 = v788;
								v597 = v789;
								v598 = v790;
								v599 = v791;
								v600 = v792;
								v601 = v793;
								break;
							}
							else {
								v583 = v620;
								v584 = v619;
								v585 = v618;
								v586 = v617;
								v587 = v616;
								v588 = v34;
								v589 = v858;
								v590 = v793;
								v591 = v792;
								v592 = v791;
								v593 = v790;
								v594 = v789;
								v595 = v788;
								continue;
							}
						}
						let v859 = stack[102u];
						v570 = v601;
						v571 = v600;
						v572 = v599;
						v573 = v598;
						v574 = v597;
						v575 = v596;
						v576 = v859;
					}
					v554 = v570;
					v555 = v571;
					v556 = v572;
					v557 = v573;
					v558 = v574;
					v559 = v575;
					v560 = v576;
				}
				let v860 = bitcast<f32>(materials_[v57].x);
				let v861 = 0u * 0x01010101u;
				local1[0u] = v861;
				local1[1u] = v861;
				local1[2u] = v861;
				local1[3u] = v861;
				local1[4u] = v861;
				local1[5u] = v861;
				local1[6u] = v861;
				local1[7u] = v861;
				let v862 = 0u * 0x01010101u;
				local0[0u] = v862;
				local0[1u] = v862;
				local0[2u] = v862;
				local0[3u] = v862;
				local0[4u] = v862;
				local0[5u] = v862;
				local0[6u] = v862;
				local0[7u] = v862;
				let v863 = (v560 != 0u);
				var v864 = 0f;
				var v865 = 0f;
				var v866 = 0f;
				var v867 = 0f;
				var v868 = 0f;
				var v869 = 0f;
				if v863 {
					let v870 = (v37 * 6.4f);
					let v871 = (v870 * v870);
					let v872 = (v37 * 4.6f);
					let v873 = (1f / v872);
					let v874 = (signature_[13u].z != 0u);
					let v875 = ((signature_[17u].x + 5u) / 6u);
					let v876 = v72 + u32(i32(((v78 << 2u) * v875)) >> 2u);
					let v877 = v876 * 4u + v34;
					let v878 = (v875 << 2u);
					let v879 = signature_[21u].x;
					let v880 = v879 + v78;
					let v881 = (v49 * 2f);
					let v882 = v72 * 4u + v34;
					var v883 = 0f;
					var v884 = 0f;
					var v885 = 0f;
					var v886 = 0f;
					var v887 = 1u;
					var v888 = 0f;
					var v889 = 0f;
					var v890 = f32();
					var v891 = f32();
					var v892 = f32();
					var v893 = f32();
					var v894 = f32();
					var v895 = f32();
					loop {
						let v896 = v883;
						let v897 = v884;
						let v898 = v885;
						let v899 = v886;
						let v900 = v887;
						let v901 = v888;
						let v902 = v889;
						let v903 = countTrailingZeros(v900);
						let v904 = (v900 != 0u);
						var v905 = 1f;
						var v906 = 0f;
						var v907 = 0f;
						var v908 = 0f;
						var v909 = 0f;
						var v910 = v903;
						var v911 = 0f;
						if v904 {
							var v912 = v900;
							var v913 = 0f;
							var v914 = v903;
							var v915 = 0f;
							var v916 = 0f;
							var v917 = 0f;
							var v918 = 0f;
							var v919 = 1f;
							var v920 = u32();
							var v921 = f32();
							var v922 = f32();
							var v923 = f32();
							var v924 = f32();
							var v925 = f32();
							var v926 = f32();
							loop {
								let v927 = v912;
								let v928 = v913;
								let v929 = v914;
								let v930 = v915;
								let v931 = v916;
								let v932 = v917;
								let v933 = v918;
								let v934 = v919;
								let v935 = countTrailingZeros(v927);
								let v936 = v935 * 2u;
								let v937 = stack[v936 * 4u + 103u];
								let v938 = bitcast<f32>(v937);
								let v939 = stack[v936 * 4u + 104u];
								let v940 = bitcast<f32>(v939);
								let v941 = stack[v936 * 4u + 105u];
								let v942 = bitcast<f32>(v941);
								let v943 = stack[v936 * 4u + 106u];
								let v944 = stack[v936 * 4u + 107u];
								let v945 = bitcast<f32>(v944);
								let v946 = stack[v936 * 4u + 108u];
								let v947 = stack[v936 * 4u + 110u];
								let v948 = bitcast<f32>(v947);
								let v949 = max(bitcast<f32>(v943), 0f);
								let v950 = (1u << v935);
								var v951 = v949;
								var v952 = v934;
								if (v950 != v900) {
									var v953 = (v950 ^ v900);
									var v954 = v949;
									var v955 = v934;
									var v956 = f32();
									var v957 = f32();
									loop {
										let v958 = v953;
										let v959 = v954;
										let v960 = v955;
										let v961 = countTrailingZeros(v958);
										let v962 = v961 * 2u;
										let v963 = stack[v962 * 4u + 103u];
										let v964 = stack[v962 * 4u + 104u];
										let v965 = stack[v962 * 4u + 105u];
										let v966 = stack[v962 * 4u + 106u];
										let v967 = max((-(((v938 * bitcast<f32>(v963)) + (v940 * bitcast<f32>(v964))) + (v942 * bitcast<f32>(v965)))), 0f);
										let v968 = (v959 + (max(bitcast<f32>(v966), 0f) * v967));
										let v969 = select(v960, (v960 * (v967 + 1f)), (v961 > v935));
										let v970 = ((v958 + 4294967295u) & v958);
										if (v970 == 0u) {
											v956 = v968;
											v957 = v969;
											break;
										}
										else {
											v953 = v970;
											v954 = v968;
											v955 = v969;
											continue;
										}
									}
									v951 = v956;
									v952 = v957;
								}
								let v971 = (v945 * v952);
								let v972 = (v951 * 4f);
								let v973 = (v933 + (v949 * v972));
								let v974 = (v932 + (v938 * v972));
								let v975 = (v931 + (v940 * v972));
								let v976 = (v930 + (v942 * v972));
								var v977 = true;
								if (v927 != v900) {
									let v978 = v929 * 2u;
									let v979 = stack[v978 * 4u + 110u];
									let v980 = bitcast<f32>(v979);
									var v981 = bool();
									var v982 = true;
									if (v948 == v980) {
										let v983 = stack[v978 * 4u + 108u];
										var v984 = bool();
										var v985 = true;
										if (v946 != v983) {
											v984 = (v946 < v983);
											v985 = false;
										}
										var v986 = v984;
										if v985 {
											let v987 = stack[v978 * 4u + 103u];
											let v988 = stack[v978 * 4u + 104u];
											let v989 = stack[v978 * 4u + 105u];
											v986 = (((((v938 - bitcast<f32>(v987)) * 0.31f) - (v940 - bitcast<f32>(v988))) + ((v942 - bitcast<f32>(v989)) * 0.57f)) > 0f);
										}
										v981 = v986;
										v982 = false;
									}
									var v990 = v981;
									if v982 {
										v990 = (v948 < v980);
									}
									v977 = v990;
								}
								var v991 = v929;
								var v992 = v928;
								if v977 {
									v991 = v935;
									v992 = v972;
								}
								let v993 = ((v927 + 4294967295u) & v927);
								if (v993 == 0u) {
									v920 = v991;
									v921 = v992;
									v922 = v971;
									v923 = v973;
									v924 = v974;
									v925 = v975;
									v926 = v976;
									break;
								}
								else {
									v912 = v993;
									v913 = v992;
									v914 = v991;
									v915 = v976;
									v916 = v975;
									v917 = v974;
									v918 = v973;
									v919 = v971;
									continue;
								}
							}
							v905 = v922;
							v906 = v923;
							v907 = v924;
							v908 = v925;
							v909 = v926;
							v910 = v920;
							v911 = v921;
						}
						var v994 = v901;
						var v995 = v902;
						var v996 = v899;
						var v997 = v898;
						var v998 = v897;
						var v999 = v896;
						if ((v905 > 0.01f) & (v906 < v871)) {
							let v1000 = v910 * 2u;
							let v1001 = stack[v1000 * 4u + 103u];
							let v1002 = bitcast<f32>(v1001);
							let v1003 = stack[v1000 * 4u + 104u];
							let v1004 = bitcast<f32>(v1003);
							let v1005 = stack[v1000 * 4u + 105u];
							let v1006 = bitcast<f32>(v1005);
							let v1007 = stack[v1000 * 4u + 106u];
							let v1008 = bitcast<f32>(v1007);
							var v1009 = u32();
							var v1010 = f32();
							var v1011 = f32();
							var v1012 = f32();
							var v1013 = f32();
							var v1014 = f32();
							var v1015 = f32();
							var v1016 = f32();
							var v1017 = f32();
							var v1018 = f32();
							var v1019 = f32();
							var v1020 = true;
							if v874 {
								let v1021 = stack[v1000 * 4u + 109u];
								let v1022 = ((v1021 & 2097152u) == 0u);
								let v1023 = (!v1022);
								let v1024 = select(2f, 0.87f, v1022);
								let v1025 = neighbor_count_[v69];
								let v1026 = select(v1025, 0u, (v1025 == 4294967295u));
								let v1027 = neighbors_[v73 * 4u];
								let v1028 = neighbors_[v73 * 4u + 1u];
								let v1029 = neighbors_[v73 * 4u + 2u];
								let v1030 = neighbors_[v73 * 4u + 3u];
								var v1031 = 0u;
								if v79 {
									let v1032 = neighbors_[v877];
									v1031 = v1032;
								}
								var v1033 = 0f;
								var v1034 = 0f;
								var v1035 = 0f;
								var v1036 = 0f;
								var v1037 = 0f;
								var v1038 = 0f;
								var v1039 = 0f;
								var v1040 = 0f;
								var v1041 = 0f;
								var v1042 = 0f;
								var v1043 = 0u;
								var v1044 = 0u;
								if (v1026 != 0u) {
									var v1045 = v1027;
									var v1046 = v1028;
									var v1047 = v1029;
									var v1048 = v1030;
									var v1049 = 0u;
									var v1050 = 1u;
									var v1051 = v1031;
									var v1052 = 0u;
									var v1053 = 0f;
									var v1054 = 0f;
									var v1055 = 0f;
									var v1056 = 0f;
									var v1057 = 0f;
									var v1058 = 0f;
									var v1059 = 0f;
									var v1060 = 0f;
									var v1061 = 0f;
									var v1062 = 0f;
									var v1063 = u32();
									var v1064 = f32();
									var v1065 = f32();
									var v1066 = f32();
									var v1067 = f32();
									var v1068 = f32();
									var v1069 = f32();
									var v1070 = f32();
									var v1071 = f32();
									var v1072 = f32();
									var v1073 = f32();
									var v1074 = u32();
									loop {
										let v1075 = v1045;
										let v1076 = v1046;
										let v1077 = v1047;
										let v1078 = v1048;
										let v1079 = v1049;
										let v1080 = v1050;
										let v1081 = v1051;
										let v1082 = v1052;
										let v1083 = v1053;
										let v1084 = v1054;
										let v1085 = v1055;
										let v1086 = v1056;
										let v1087 = v1057;
										let v1088 = v1058;
										let v1089 = v1059;
										let v1090 = v1060;
										let v1091 = v1061;
										let v1092 = v1062;
										let v1093 = (v1075 & 2097151u);
										let v1094 = (rotate_in(v1076, v1075, 11u) & 2097151u);
										let v1095 = (v1076 >> 10u);
										let v1096 = (v1077 & 2097151u);
										let v1097 = (rotate_in(v1078, v1077, 11u) & 2097151u);
										let v1098 = (v1078 >> 10u);
										var v1099 = v1093;
										var v1100 = v1094;
										var v1101 = v1095;
										var v1102 = v1096;
										var v1103 = v1097;
										var v1104 = v1098;
										if (v1081 != 0u) {
											v1099 = (((v1081 << 21u) & 31457280u) | v1093);
											v1100 = (((v1081 << 17u) & 31457280u) | v1094);
											v1101 = (((v1081 << 13u) & 31457280u) | v1095);
											v1102 = (((v1081 << 9u) & 31457280u) | v1096);
											v1103 = (((v1081 << 5u) & 31457280u) | v1097);
											v1104 = (((v1081 << 1u) & 31457280u) | v1098);
										}
										let v1105 = (v1079 + 6u);
										let v1106 = (v1105 < v1026);
										let v1107 = (!v1106);
										var v1108 = v1075;
										var v1109 = v1076;
										var v1110 = v1077;
										var v1111 = v1078;
										var v1112 = v1081;
										if v1106 {
											let v1113 = v73 + (v1080 * v78);
											let v1114 = neighbors_[v1113 * 4u];
											let v1115 = neighbors_[v1113 * 4u + 1u];
											let v1116 = neighbors_[v1113 * 4u + 2u];
											let v1117 = neighbors_[v1113 * 4u + 3u];
											var v1118 = 0u;
											if v79 {
												let v1119 = v882 + ((v1080 + v878) * v78);
												let v1120 = neighbors_[v1119];
												v1118 = v1120;
											}
											v1108 = v1114;
											v1109 = v1115;
											v1110 = v1116;
											v1111 = v1117;
											v1112 = v1118;
										}
										let v1121 = v42 + v1099;
										let v1122 = pressure_point_[v1121];
										let v1123 = bitcast<f32>(v1122.w);
										let v1124 = (bitcast<f32>(v1122.x) - v45);
										let v1125 = (bitcast<f32>(v1122.y) - v46);
										let v1126 = (bitcast<f32>(v1122.z) - v47);
										let v1127 = v879 + v1099;
										let v1128 = nearest_walls_[v1127];
										let v1129 = bitcast<f32>(v1128.x);
										let v1130 = bitcast<f32>(v1128.y);
										let v1131 = bitcast<f32>(v1128.z);
										let v1132 = bitcast<f32>(v1128.w);
										let v1133 = (((v1002 * v1124) + (v1004 * v1125)) + (v1006 * v1126));
										let v1134 = select(0f, 1f, ((((v1002 * v1129) + (v1004 * v1130)) + (v1006 * v1131)) > v1024));
										let v1135 = max(v1134, select(0f, 1f, ((((v1129 * v1129) + (v1130 * v1130)) + (v1131 * v1131)) < 0.5f)));
										var v1136 = v1082;
										if (v1135 < 1f) {
											stack[v1082] = v1099;
											v1136 = (v1082 + 1u);
										}
										let v1137 = (v1132 - (v1008 + v1133));
										let v1138 = max(v1137, (v1137 * v1134));
										let v1139 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1124 * (v907 + v1124)) + (v1125 * (v908 + v1125))) + (v1126 * (v909 + v1126)))) + (v911 * v1138)), 0f)))), 0f), 1f);
										let v1140 = (0.5f - v1139);
										let v1141 = ((v1140 * ((v1140 * ((v1140 * ((v1140 * ((v1140 * ((v1140 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1142 = (v1135 * ((v1139 * v1139) * v1141));
										let v1143 = (v1090 + v1142);
										let v1144 = (v1091 + (v1124 * v1142));
										let v1145 = (v1092 + (v1125 * v1142));
										let v1146 = (v1084 + (v1126 * v1142));
										let v1147 = (v1083 + (v1138 * v1142));
										let v1148 = ((v49 * v1142) + (v1123 * v1142));
										let v1149 = (v1089 + v1148);
										let v1150 = (v1088 + (v1124 * v1148));
										let v1151 = (v1087 + (v1125 * v1148));
										let v1152 = (v1086 + (v1126 * v1148));
										let v1153 = (v1085 + (v1138 * v1148));
										let v1154 = v42 + v1100;
										let v1155 = pressure_point_[v1154];
										let v1156 = bitcast<f32>(v1155.w);
										let v1157 = (bitcast<f32>(v1155.x) - v45);
										let v1158 = (bitcast<f32>(v1155.y) - v46);
										let v1159 = (bitcast<f32>(v1155.z) - v47);
										let v1160 = v879 + v1100;
										let v1161 = nearest_walls_[v1160];
										let v1162 = bitcast<f32>(v1161.x);
										let v1163 = bitcast<f32>(v1161.y);
										let v1164 = bitcast<f32>(v1161.z);
										let v1165 = bitcast<f32>(v1161.w);
										let v1166 = (((v1002 * v1157) + (v1004 * v1158)) + (v1006 * v1159));
										let v1167 = select(0f, 1f, ((((v1002 * v1162) + (v1004 * v1163)) + (v1006 * v1164)) > v1024));
										let v1168 = max(v1167, select(0f, 1f, ((((v1162 * v1162) + (v1163 * v1163)) + (v1164 * v1164)) < 0.5f)));
										var v1169 = v1136;
										if (v1168 < 1f) {
											stack[v1136] = v1100;
											v1169 = (v1136 + 1u);
										}
										let v1170 = (v1165 - (v1008 + v1166));
										let v1171 = max(v1170, (v1170 * v1167));
										let v1172 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1157 * (v907 + v1157)) + (v1158 * (v908 + v1158))) + (v1159 * (v909 + v1159)))) + (v911 * v1171)), 0f)))), 0f), 1f);
										let v1173 = (0.5f - v1172);
										let v1174 = ((v1173 * ((v1173 * ((v1173 * ((v1173 * ((v1173 * ((v1173 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1175 = (v1168 * ((v1172 * v1172) * v1174));
										let v1176 = (v1143 + v1175);
										let v1177 = (v1144 + (v1157 * v1175));
										let v1178 = (v1145 + (v1158 * v1175));
										let v1179 = (v1146 + (v1159 * v1175));
										let v1180 = (v1147 + (v1171 * v1175));
										let v1181 = ((v49 * v1175) + (v1156 * v1175));
										let v1182 = (v1149 + v1181);
										let v1183 = (v1150 + (v1157 * v1181));
										let v1184 = (v1151 + (v1158 * v1181));
										let v1185 = (v1152 + (v1159 * v1181));
										let v1186 = (v1153 + (v1171 * v1181));
										let v1187 = v42 + v1101;
										let v1188 = pressure_point_[v1187];
										let v1189 = bitcast<f32>(v1188.w);
										let v1190 = (bitcast<f32>(v1188.x) - v45);
										let v1191 = (bitcast<f32>(v1188.y) - v46);
										let v1192 = (bitcast<f32>(v1188.z) - v47);
										let v1193 = v879 + v1101;
										let v1194 = nearest_walls_[v1193];
										let v1195 = bitcast<f32>(v1194.x);
										let v1196 = bitcast<f32>(v1194.y);
										let v1197 = bitcast<f32>(v1194.z);
										let v1198 = bitcast<f32>(v1194.w);
										let v1199 = (((v1002 * v1190) + (v1004 * v1191)) + (v1006 * v1192));
										let v1200 = select(0f, 1f, ((((v1002 * v1195) + (v1004 * v1196)) + (v1006 * v1197)) > v1024));
										let v1201 = max(v1200, select(0f, 1f, ((((v1195 * v1195) + (v1196 * v1196)) + (v1197 * v1197)) < 0.5f)));
										var v1202 = v1169;
										if (v1201 < 1f) {
											stack[v1169] = v1101;
											v1202 = (v1169 + 1u);
										}
										let v1203 = (v1198 - (v1008 + v1199));
										let v1204 = max(v1203, (v1203 * v1200));
										let v1205 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1190 * (v907 + v1190)) + (v1191 * (v908 + v1191))) + (v1192 * (v909 + v1192)))) + (v911 * v1204)), 0f)))), 0f), 1f);
										let v1206 = (0.5f - v1205);
										let v1207 = ((v1206 * ((v1206 * ((v1206 * ((v1206 * ((v1206 * ((v1206 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1208 = (v1201 * ((v1205 * v1205) * v1207));
										let v1209 = (v1176 + v1208);
										let v1210 = (v1177 + (v1190 * v1208));
										let v1211 = (v1178 + (v1191 * v1208));
										let v1212 = (v1179 + (v1192 * v1208));
										let v1213 = (v1180 + (v1204 * v1208));
										let v1214 = ((v49 * v1208) + (v1189 * v1208));
										let v1215 = (v1182 + v1214);
										let v1216 = (v1183 + (v1190 * v1214));
										let v1217 = (v1184 + (v1191 * v1214));
										let v1218 = (v1185 + (v1192 * v1214));
										let v1219 = (v1186 + (v1204 * v1214));
										let v1220 = v42 + v1102;
										let v1221 = pressure_point_[v1220];
										let v1222 = bitcast<f32>(v1221.w);
										let v1223 = (bitcast<f32>(v1221.x) - v45);
										let v1224 = (bitcast<f32>(v1221.y) - v46);
										let v1225 = (bitcast<f32>(v1221.z) - v47);
										let v1226 = v879 + v1102;
										let v1227 = nearest_walls_[v1226];
										let v1228 = bitcast<f32>(v1227.x);
										let v1229 = bitcast<f32>(v1227.y);
										let v1230 = bitcast<f32>(v1227.z);
										let v1231 = bitcast<f32>(v1227.w);
										let v1232 = (((v1002 * v1223) + (v1004 * v1224)) + (v1006 * v1225));
										let v1233 = select(0f, 1f, ((((v1002 * v1228) + (v1004 * v1229)) + (v1006 * v1230)) > v1024));
										let v1234 = max(v1233, select(0f, 1f, ((((v1228 * v1228) + (v1229 * v1229)) + (v1230 * v1230)) < 0.5f)));
										var v1235 = v1202;
										if (v1234 < 1f) {
											stack[v1202] = v1102;
											v1235 = (v1202 + 1u);
										}
										let v1236 = (v1231 - (v1008 + v1232));
										let v1237 = max(v1236, (v1236 * v1233));
										let v1238 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1223 * (v907 + v1223)) + (v1224 * (v908 + v1224))) + (v1225 * (v909 + v1225)))) + (v911 * v1237)), 0f)))), 0f), 1f);
										let v1239 = (0.5f - v1238);
										let v1240 = ((v1239 * ((v1239 * ((v1239 * ((v1239 * ((v1239 * ((v1239 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1241 = (v1234 * ((v1238 * v1238) * v1240));
										let v1242 = (v1209 + v1241);
										let v1243 = (v1210 + (v1223 * v1241));
										let v1244 = (v1211 + (v1224 * v1241));
										let v1245 = (v1212 + (v1225 * v1241));
										let v1246 = (v1213 + (v1237 * v1241));
										let v1247 = ((v49 * v1241) + (v1222 * v1241));
										let v1248 = (v1215 + v1247);
										let v1249 = (v1216 + (v1223 * v1247));
										let v1250 = (v1217 + (v1224 * v1247));
										let v1251 = (v1218 + (v1225 * v1247));
										let v1252 = (v1219 + (v1237 * v1247));
										let v1253 = v42 + v1103;
										let v1254 = pressure_point_[v1253];
										let v1255 = bitcast<f32>(v1254.w);
										let v1256 = (bitcast<f32>(v1254.x) - v45);
										let v1257 = (bitcast<f32>(v1254.y) - v46);
										let v1258 = (bitcast<f32>(v1254.z) - v47);
										let v1259 = v879 + v1103;
										let v1260 = nearest_walls_[v1259];
										let v1261 = bitcast<f32>(v1260.x);
										let v1262 = bitcast<f32>(v1260.y);
										let v1263 = bitcast<f32>(v1260.z);
										let v1264 = bitcast<f32>(v1260.w);
										let v1265 = (((v1002 * v1256) + (v1004 * v1257)) + (v1006 * v1258));
										let v1266 = select(0f, 1f, ((((v1002 * v1261) + (v1004 * v1262)) + (v1006 * v1263)) > v1024));
										let v1267 = max(v1266, select(0f, 1f, ((((v1261 * v1261) + (v1262 * v1262)) + (v1263 * v1263)) < 0.5f)));
										var v1268 = v1235;
										if (v1267 < 1f) {
											stack[v1235] = v1103;
											v1268 = (v1235 + 1u);
										}
										let v1269 = (v1264 - (v1008 + v1265));
										let v1270 = max(v1269, (v1269 * v1266));
										let v1271 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1256 * (v907 + v1256)) + (v1257 * (v908 + v1257))) + (v1258 * (v909 + v1258)))) + (v911 * v1270)), 0f)))), 0f), 1f);
										let v1272 = (0.5f - v1271);
										let v1273 = ((v1272 * ((v1272 * ((v1272 * ((v1272 * ((v1272 * ((v1272 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1274 = (v1267 * ((v1271 * v1271) * v1273));
										let v1275 = (v1242 + v1274);
										let v1276 = (v1243 + (v1256 * v1274));
										let v1277 = (v1244 + (v1257 * v1274));
										let v1278 = (v1245 + (v1258 * v1274));
										let v1279 = (v1246 + (v1270 * v1274));
										let v1280 = ((v49 * v1274) + (v1255 * v1274));
										let v1281 = (v1248 + v1280);
										let v1282 = (v1249 + (v1256 * v1280));
										let v1283 = (v1250 + (v1257 * v1280));
										let v1284 = (v1251 + (v1258 * v1280));
										let v1285 = (v1252 + (v1270 * v1280));
										let v1286 = v42 + v1104;
										let v1287 = pressure_point_[v1286];
										let v1288 = bitcast<f32>(v1287.w);
										let v1289 = (bitcast<f32>(v1287.x) - v45);
										let v1290 = (bitcast<f32>(v1287.y) - v46);
										let v1291 = (bitcast<f32>(v1287.z) - v47);
										let v1292 = v879 + v1104;
										let v1293 = nearest_walls_[v1292];
										let v1294 = bitcast<f32>(v1293.x);
										let v1295 = bitcast<f32>(v1293.y);
										let v1296 = bitcast<f32>(v1293.z);
										let v1297 = bitcast<f32>(v1293.w);
										let v1298 = (((v1002 * v1289) + (v1004 * v1290)) + (v1006 * v1291));
										let v1299 = select(0f, 1f, ((((v1002 * v1294) + (v1004 * v1295)) + (v1006 * v1296)) > v1024));
										let v1300 = max(v1299, select(0f, 1f, ((((v1294 * v1294) + (v1295 * v1295)) + (v1296 * v1296)) < 0.5f)));
										var v1301 = v1268;
										if (v1300 < 1f) {
											stack[v1268] = v1104;
											v1301 = (v1268 + 1u);
										}
										let v1302 = (v1297 - (v1008 + v1298));
										let v1303 = max(v1302, (v1302 * v1299));
										let v1304 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1289 * (v907 + v1289)) + (v1290 * (v908 + v1290))) + (v1291 * (v909 + v1291)))) + (v911 * v1303)), 0f)))), 0f), 1f);
										let v1305 = (0.5f - v1304);
										let v1306 = ((v1305 * ((v1305 * ((v1305 * ((v1305 * ((v1305 * ((v1305 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1307 = (v1300 * ((v1304 * v1304) * v1306));
										let v1308 = (v1275 + v1307);
										let v1309 = (v1276 + (v1289 * v1307));
										let v1310 = (v1277 + (v1290 * v1307));
										let v1311 = (v1278 + (v1291 * v1307));
										let v1312 = (v1279 + (v1303 * v1307));
										let v1313 = ((v49 * v1307) + (v1288 * v1307));
										let v1314 = (v1281 + v1313);
										let v1315 = (v1282 + (v1289 * v1313));
										let v1316 = (v1283 + (v1290 * v1313));
										let v1317 = (v1284 + (v1291 * v1313));
										let v1318 = (v1285 + (v1303 * v1313));
										if v1107 {
											v1063 = v1301;
											v1064 = v1308;
											v1065 = v1309;
											v1066 = v1310;
											v1067 = v1311;
											v1068 = v1312;
											v1069 = v1314;
											v1070 = v1315;
											v1071 = v1316;
											v1072 = v1317;
											v1073 = v1318;
											v1074 = v1105;
											break;
										}
										else {
											v1045 = v1108;
											v1046 = v1109;
											v1047 = v1110;
											v1048 = v1111;
											v1049 = v1105;
											v1050 = (v1080 + 1u);
											v1051 = v1112;
											v1052 = v1301;
											v1053 = v1312;
											v1054 = v1311;
											v1055 = v1318;
											v1056 = v1317;
											v1057 = v1316;
											v1058 = v1315;
											v1059 = v1314;
											v1060 = v1308;
											v1061 = v1309;
											v1062 = v1310;
											continue;
										}
									}
									v1033 = v1066;
									v1034 = v1065;
									v1035 = v1064;
									v1036 = v1069;
									v1037 = v1070;
									v1038 = v1071;
									v1039 = v1072;
									v1040 = v1073;
									v1041 = v1067;
									v1042 = v1068;
									v1043 = v1063;
									v1044 = v1074;
								}
								let v1319 = (v1044 - v1026);
								var v1320 = v1042;
								var v1321 = v1041;
								var v1322 = v1040;
								var v1323 = v1039;
								var v1324 = v1038;
								var v1325 = v1037;
								var v1326 = v1036;
								var v1327 = v1035;
								var v1328 = v1034;
								var v1329 = v1033;
								if (v1043 != 0u) {
									let v1330 = (v900 == 1u);
									var v1331 = 0u;
									var v1332 = v1042;
									var v1333 = v1041;
									var v1334 = v1040;
									var v1335 = v1039;
									var v1336 = v1038;
									var v1337 = v1037;
									var v1338 = v1036;
									var v1339 = v1035;
									var v1340 = v1034;
									var v1341 = v1033;
									var v1342 = f32();
									var v1343 = f32();
									var v1344 = f32();
									var v1345 = f32();
									var v1346 = f32();
									var v1347 = f32();
									var v1348 = f32();
									var v1349 = f32();
									var v1350 = f32();
									var v1351 = f32();
									loop {
										let v1352 = v1331;
										let v1353 = v1332;
										let v1354 = v1333;
										let v1355 = v1334;
										let v1356 = v1335;
										let v1357 = v1336;
										let v1358 = v1337;
										let v1359 = v1338;
										let v1360 = v1339;
										let v1361 = v1340;
										let v1362 = v1341;
										let v1363 = stack[v1352];
										let v1364 = v42 + v1363;
										let v1365 = pressure_point_[v1364];
										let v1366 = bitcast<f32>(v1365.w);
										let v1367 = (bitcast<f32>(v1365.x) - v45);
										let v1368 = (bitcast<f32>(v1365.y) - v46);
										let v1369 = (bitcast<f32>(v1365.z) - v47);
										let v1370 = v879 + v1363;
										let v1371 = nearest_walls_[v1370];
										let v1372 = bitcast<f32>(v1371.x);
										let v1373 = bitcast<f32>(v1371.y);
										let v1374 = bitcast<f32>(v1371.z);
										let v1375 = bitcast<f32>(v1371.w);
										let v1376 = v880 + v1363;
										let v1377 = nearest_walls_[v1376];
										let v1378 = bitcast<f32>(v1377.x);
										let v1379 = bitcast<f32>(v1377.y);
										let v1380 = bitcast<f32>(v1377.z);
										let v1381 = bitcast<f32>(v1377.w);
										let v1382 = (((v1002 * v1372) + (v1004 * v1373)) + (v1006 * v1374));
										var v1383 = v1382;
										if v1023 {
											v1383 = max(v1382, select((-1f), 1f, (((((v1372 * v1372) + (v1373 * v1373)) + (v1374 * v1374)) + (-1.01f)) > 0f)));
										}
										let v1384 = (v1375 - (v1008 + (((v1002 * v1367) + (v1004 * v1368)) + (v1006 * v1369))));
										let v1385 = (((v1002 * v1378) + (v1004 * v1379)) + (v1006 * v1380));
										var v1386 = v1385;
										if v1023 {
											v1386 = max(v1385, select((-1f), 1f, (((((v1378 * v1378) + (v1379 * v1379)) + (v1380 * v1380)) + (-1.01f)) > 0f)));
										}
										let v1387 = max(v1383, v1386);
										let v1388 = select(0f, 1f, ((v1387 + (-0.48f)) > 0f));
										let v1389 = (v1384 + (((v1381 - v1375) * select(0f, 1f, (v1387 > v1383))) * v1388));
										let v1390 = max(v1389, (v1388 * v1389));
										var v1391 = v1362;
										var v1392 = v1361;
										var v1393 = v1360;
										var v1394 = v1359;
										var v1395 = v1358;
										var v1396 = v1357;
										var v1397 = v1356;
										var v1398 = v1355;
										var v1399 = v1354;
										var v1400 = v1353;
										var v1401 = 0f;
										if v1330 {
											let v1402 = (min(max(((v1383 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1390 > v1384)));
											var v1403 = v1353;
											var v1404 = v1354;
											var v1405 = v1355;
											var v1406 = v1356;
											var v1407 = v1357;
											var v1408 = v1358;
											var v1409 = v1359;
											var v1410 = v1360;
											var v1411 = v1361;
											var v1412 = v1362;
											if (v1402 > 0f) {
												let v1413 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1367 * (v907 + v1367)) + (v1368 * (v908 + v1368))) + (v1369 * (v909 + v1369)))) + (v911 * v1384)), 0f)))), 0f), 1f);
												let v1414 = (0.5f - v1413);
												let v1415 = ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
												let v1416 = (((v1413 * v1413) * v1415) * v1402);
												let v1417 = ((v49 * v1416) + (v1366 * v1416));
												v1403 = (v1353 + (v1384 * v1416));
												v1404 = (v1354 + (v1369 * v1416));
												v1405 = (v1355 + (v1384 * v1417));
												v1406 = (v1356 + (v1369 * v1417));
												v1407 = (v1357 + (v1368 * v1417));
												v1408 = (v1358 + (v1367 * v1417));
												v1409 = (v1359 + v1417);
												v1410 = (v1360 + v1416);
												v1411 = (v1361 + (v1367 * v1416));
												v1412 = (v1362 + (v1368 * v1416));
											}
											v1391 = v1412;
											v1392 = v1411;
											v1393 = v1410;
											v1394 = v1409;
											v1395 = v1408;
											v1396 = v1407;
											v1397 = v1406;
											v1398 = v1405;
											v1399 = v1404;
											v1400 = v1403;
											v1401 = v1402;
										}
										let v1418 = min(max((1f - (v873 * sqrt(max(((v906 + (((v1367 * (v907 + v1367)) + (v1368 * (v908 + v1368))) + (v1369 * (v909 + v1369)))) + (v911 * v1390)), 0f)))), 0f), 1f);
										let v1419 = (0.5f - v1418);
										let v1420 = ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1421 = (((v1418 * v1418) * v1420) * (1f - v1401));
										let v1422 = (v1393 + v1421);
										let v1423 = (v1392 + (v1367 * v1421));
										let v1424 = (v1391 + (v1368 * v1421));
										let v1425 = (v1399 + (v1369 * v1421));
										let v1426 = (v1400 + (v1390 * v1421));
										let v1427 = ((v49 * v1421) + (v1366 * v1421));
										let v1428 = (v1394 + v1427);
										let v1429 = (v1395 + (v1367 * v1427));
										let v1430 = (v1396 + (v1368 * v1427));
										let v1431 = (v1397 + (v1369 * v1427));
										let v1432 = (v1398 + (v1390 * v1427));
										let v1433 = (v1352 + 1u);
										if (v1433 == v1043) {
											v1342 = v1422;
											v1343 = v1423;
											v1344 = v1424;
											v1345 = v1425;
											v1346 = v1426;
											v1347 = v1428;
											v1348 = v1429;
											v1349 = v1430;
											v1350 = v1431;
											v1351 = v1432;
											break;
										}
										else {
											v1331 = v1433;
											v1332 = v1426;
											v1333 = v1425;
											v1334 = v1432;
											v1335 = v1431;
											v1336 = v1430;
											v1337 = v1429;
											v1338 = v1428;
											v1339 = v1422;
											v1340 = v1423;
											v1341 = v1424;
											continue;
										}
									}
									v1320 = v1346;
									v1321 = v1345;
									v1322 = v1351;
									v1323 = v1350;
									v1324 = v1349;
									v1325 = v1348;
									v1326 = v1347;
									v1327 = v1342;
									v1328 = v1343;
									v1329 = v1344;
								}
								v1009 = v1319;
								v1010 = v1320;
								v1011 = v1321;
								v1012 = v1322;
								v1013 = v1323;
								v1014 = v1324;
								v1015 = v1325;
								v1016 = v1326;
								v1017 = v1327;
								v1018 = v1328;
								v1019 = v1329;
								v1020 = false;
							}
							var v1434 = v1009;
							var v1435 = v1010;
							var v1436 = v1011;
							var v1437 = v1012;
							var v1438 = v1013;
							var v1439 = v1014;
							var v1440 = v1015;
							var v1441 = v1016;
							var v1442 = v1017;
							var v1443 = v1018;
							var v1444 = v1019;
							if v1020 {
								let v1445 = neighbor_count_[v69];
								let v1446 = select(v1445, 0u, (v1445 == 4294967295u));
								let v1447 = neighbors_[v73 * 4u];
								let v1448 = neighbors_[v73 * 4u + 1u];
								let v1449 = neighbors_[v73 * 4u + 2u];
								let v1450 = neighbors_[v73 * 4u + 3u];
								var v1451 = 0u;
								if v79 {
									let v1452 = neighbors_[v877];
									v1451 = v1452;
								}
								var v1453 = 0f;
								var v1454 = 0f;
								var v1455 = 0f;
								var v1456 = 0f;
								var v1457 = 0f;
								var v1458 = 0f;
								var v1459 = 0f;
								var v1460 = 0f;
								var v1461 = 0f;
								var v1462 = 0f;
								var v1463 = 0u;
								if (v1446 != 0u) {
									var v1464 = v1447;
									var v1465 = v1448;
									var v1466 = v1449;
									var v1467 = v1450;
									var v1468 = 0u;
									var v1469 = 1u;
									var v1470 = v1451;
									var v1471 = 0f;
									var v1472 = 0f;
									var v1473 = 0f;
									var v1474 = 0f;
									var v1475 = 0f;
									var v1476 = 0f;
									var v1477 = 0f;
									var v1478 = 0f;
									var v1479 = 0f;
									var v1480 = 0f;
									var v1481 = f32();
									var v1482 = f32();
									var v1483 = f32();
									var v1484 = f32();
									var v1485 = f32();
									var v1486 = f32();
									var v1487 = f32();
									var v1488 = f32();
									var v1489 = f32();
									var v1490 = f32();
									var v1491 = u32();
									loop {
										let v1492 = v1464;
										let v1493 = v1465;
										let v1494 = v1466;
										let v1495 = v1467;
										let v1496 = v1468;
										let v1497 = v1469;
										let v1498 = v1470;
										let v1499 = v1471;
										let v1500 = v1472;
										let v1501 = v1473;
										let v1502 = v1474;
										let v1503 = v1475;
										let v1504 = v1476;
										let v1505 = v1477;
										let v1506 = v1478;
										let v1507 = v1479;
										let v1508 = v1480;
										let v1509 = (v1492 & 2097151u);
										let v1510 = (rotate_in(v1493, v1492, 11u) & 2097151u);
										let v1511 = (v1493 >> 10u);
										let v1512 = (v1494 & 2097151u);
										let v1513 = (rotate_in(v1495, v1494, 11u) & 2097151u);
										let v1514 = (v1495 >> 10u);
										var v1515 = v1509;
										var v1516 = v1510;
										var v1517 = v1511;
										var v1518 = v1512;
										var v1519 = v1513;
										var v1520 = v1514;
										if (v1498 != 0u) {
											v1515 = (((v1498 << 21u) & 31457280u) | v1509);
											v1516 = (((v1498 << 17u) & 31457280u) | v1510);
											v1517 = (((v1498 << 13u) & 31457280u) | v1511);
											v1518 = (((v1498 << 9u) & 31457280u) | v1512);
											v1519 = (((v1498 << 5u) & 31457280u) | v1513);
											v1520 = (((v1498 << 1u) & 31457280u) | v1514);
										}
										let v1521 = (v1496 + 6u);
										let v1522 = (v1521 < v1446);
										let v1523 = (!v1522);
										var v1524 = v1492;
										var v1525 = v1493;
										var v1526 = v1494;
										var v1527 = v1495;
										var v1528 = v1498;
										if v1522 {
											let v1529 = v73 + (v1497 * v78);
											let v1530 = neighbors_[v1529 * 4u];
											let v1531 = neighbors_[v1529 * 4u + 1u];
											let v1532 = neighbors_[v1529 * 4u + 2u];
											let v1533 = neighbors_[v1529 * 4u + 3u];
											var v1534 = 0u;
											if v79 {
												let v1535 = v882 + ((v1497 + v878) * v78);
												let v1536 = neighbors_[v1535];
												v1534 = v1536;
											}
											v1524 = v1530;
											v1525 = v1531;
											v1526 = v1532;
											v1527 = v1533;
											v1528 = v1534;
										}
										let v1537 = v42 + v1515;
										let v1538 = pressure_point_[v1537];
										let v1539 = (bitcast<f32>(v1538.x) - v45);
										let v1540 = (bitcast<f32>(v1538.y) - v46);
										let v1541 = (bitcast<f32>(v1538.z) - v47);
										let v1542 = min(max((1f - (v873 * sqrt(max((v906 + (((v1539 * (v907 + v1539)) + (v1540 * (v908 + v1540))) + (v1541 * (v909 + v1541)))), 0f)))), 0f), 1f);
										let v1543 = (0.5f - v1542);
										let v1544 = ((v1543 * ((v1543 * ((v1543 * ((v1543 * ((v1543 * ((v1543 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1545 = ((v1542 * v1542) * v1544);
										let v1546 = ((v49 * v1545) + (bitcast<f32>(v1538.w) * v1545));
										let v1547 = v42 + v1516;
										let v1548 = pressure_point_[v1547];
										let v1549 = (bitcast<f32>(v1548.x) - v45);
										let v1550 = (bitcast<f32>(v1548.y) - v46);
										let v1551 = (bitcast<f32>(v1548.z) - v47);
										let v1552 = min(max((1f - (v873 * sqrt(max((v906 + (((v1549 * (v907 + v1549)) + (v1550 * (v908 + v1550))) + (v1551 * (v909 + v1551)))), 0f)))), 0f), 1f);
										let v1553 = (0.5f - v1552);
										let v1554 = ((v1553 * ((v1553 * ((v1553 * ((v1553 * ((v1553 * ((v1553 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1555 = ((v1552 * v1552) * v1554);
										let v1556 = ((v49 * v1555) + (bitcast<f32>(v1548.w) * v1555));
										let v1557 = v42 + v1517;
										let v1558 = pressure_point_[v1557];
										let v1559 = (bitcast<f32>(v1558.x) - v45);
										let v1560 = (bitcast<f32>(v1558.y) - v46);
										let v1561 = (bitcast<f32>(v1558.z) - v47);
										let v1562 = min(max((1f - (v873 * sqrt(max((v906 + (((v1559 * (v907 + v1559)) + (v1560 * (v908 + v1560))) + (v1561 * (v909 + v1561)))), 0f)))), 0f), 1f);
										let v1563 = (0.5f - v1562);
										let v1564 = ((v1563 * ((v1563 * ((v1563 * ((v1563 * ((v1563 * ((v1563 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1565 = ((v1562 * v1562) * v1564);
										let v1566 = ((v49 * v1565) + (bitcast<f32>(v1558.w) * v1565));
										let v1567 = v42 + v1518;
										let v1568 = pressure_point_[v1567];
										let v1569 = (bitcast<f32>(v1568.x) - v45);
										let v1570 = (bitcast<f32>(v1568.y) - v46);
										let v1571 = (bitcast<f32>(v1568.z) - v47);
										let v1572 = min(max((1f - (v873 * sqrt(max((v906 + (((v1569 * (v907 + v1569)) + (v1570 * (v908 + v1570))) + (v1571 * (v909 + v1571)))), 0f)))), 0f), 1f);
										let v1573 = (0.5f - v1572);
										let v1574 = ((v1573 * ((v1573 * ((v1573 * ((v1573 * ((v1573 * ((v1573 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1575 = ((v1572 * v1572) * v1574);
										let v1576 = ((v49 * v1575) + (bitcast<f32>(v1568.w) * v1575));
										let v1577 = v42 + v1519;
										let v1578 = pressure_point_[v1577];
										let v1579 = (bitcast<f32>(v1578.x) - v45);
										let v1580 = (bitcast<f32>(v1578.y) - v46);
										let v1581 = (bitcast<f32>(v1578.z) - v47);
										let v1582 = min(max((1f - (v873 * sqrt(max((v906 + (((v1579 * (v907 + v1579)) + (v1580 * (v908 + v1580))) + (v1581 * (v909 + v1581)))), 0f)))), 0f), 1f);
										let v1583 = (0.5f - v1582);
										let v1584 = ((v1583 * ((v1583 * ((v1583 * ((v1583 * ((v1583 * ((v1583 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1585 = ((v1582 * v1582) * v1584);
										let v1586 = ((v49 * v1585) + (bitcast<f32>(v1578.w) * v1585));
										let v1587 = v42 + v1520;
										let v1588 = pressure_point_[v1587];
										let v1589 = (bitcast<f32>(v1588.x) - v45);
										let v1590 = (bitcast<f32>(v1588.y) - v46);
										let v1591 = (bitcast<f32>(v1588.z) - v47);
										let v1592 = min(max((1f - (v873 * sqrt(max((v906 + (((v1589 * (v907 + v1589)) + (v1590 * (v908 + v1590))) + (v1591 * (v909 + v1591)))), 0f)))), 0f), 1f);
										let v1593 = (0.5f - v1592);
										let v1594 = ((v1593 * ((v1593 * ((v1593 * ((v1593 * ((v1593 * ((v1593 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1595 = ((v1592 * v1592) * v1594);
										let v1596 = ((((((v1506 + v1545) + v1555) + v1565) + v1575) + v1585) + v1595);
										let v1597 = ((((((v1507 + (v1539 * v1545)) + (v1549 * v1555)) + (v1559 * v1565)) + (v1569 * v1575)) + (v1579 * v1585)) + (v1589 * v1595));
										let v1598 = ((((((v1508 + (v1540 * v1545)) + (v1550 * v1555)) + (v1560 * v1565)) + (v1570 * v1575)) + (v1580 * v1585)) + (v1590 * v1595));
										let v1599 = ((((((v1500 + (v1541 * v1545)) + (v1551 * v1555)) + (v1561 * v1565)) + (v1571 * v1575)) + (v1581 * v1585)) + (v1591 * v1595));
										let v1600 = ((((((v1499 + (v1545 * 0f)) + (v1555 * 0f)) + (v1565 * 0f)) + (v1575 * 0f)) + (v1585 * 0f)) + (v1595 * 0f));
										let v1601 = ((v49 * v1595) + (bitcast<f32>(v1588.w) * v1595));
										let v1602 = ((((((v1505 + v1546) + v1556) + v1566) + v1576) + v1586) + v1601);
										let v1603 = ((((((v1504 + (v1539 * v1546)) + (v1549 * v1556)) + (v1559 * v1566)) + (v1569 * v1576)) + (v1579 * v1586)) + (v1589 * v1601));
										let v1604 = ((((((v1503 + (v1540 * v1546)) + (v1550 * v1556)) + (v1560 * v1566)) + (v1570 * v1576)) + (v1580 * v1586)) + (v1590 * v1601));
										let v1605 = ((((((v1502 + (v1541 * v1546)) + (v1551 * v1556)) + (v1561 * v1566)) + (v1571 * v1576)) + (v1581 * v1586)) + (v1591 * v1601));
										let v1606 = ((((((v1501 + (v1546 * 0f)) + (v1556 * 0f)) + (v1566 * 0f)) + (v1576 * 0f)) + (v1586 * 0f)) + (v1601 * 0f));
										if v1523 {
											v1481 = v1596;
											v1482 = v1597;
											v1483 = v1598;
											v1484 = v1599;
											v1485 = v1600;
											v1486 = v1602;
											v1487 = v1603;
											v1488 = v1604;
											v1489 = v1605;
											v1490 = v1606;
											v1491 = v1521;
											break;
										}
										else {
											v1464 = v1524;
											v1465 = v1525;
											v1466 = v1526;
											v1467 = v1527;
											v1468 = v1521;
											v1469 = (v1497 + 1u);
											v1470 = v1528;
											v1471 = v1600;
											v1472 = v1599;
											v1473 = v1606;
											v1474 = v1605;
											v1475 = v1604;
											v1476 = v1603;
											v1477 = v1602;
											v1478 = v1596;
											v1479 = v1597;
											v1480 = v1598;
											continue;
										}
									}
									v1453 = v1483;
									v1454 = v1482;
									v1455 = v1481;
									v1456 = v1486;
									v1457 = v1487;
									v1458 = v1488;
									v1459 = v1489;
									v1460 = v1490;
									v1461 = v1484;
									v1462 = v1485;
									v1463 = v1491;
								}
								v1434 = (v1463 - v1446);
								v1435 = v1462;
								v1436 = v1461;
								v1437 = v1460;
								v1438 = v1459;
								v1439 = v1458;
								v1440 = v1457;
								v1441 = v1456;
								v1442 = v1455;
								v1443 = v1454;
								v1444 = v1453;
							}
							let v1607 = max((1f - (sqrt(v906) / v872)), 0f);
							let v1608 = (0.5f - v1607);
							let v1609 = ((v1608 * ((v1608 * ((v1608 * ((v1608 * ((v1608 * ((v1608 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
							let v1610 = (((v1607 * v1607) * v1609) * (v860 * (1f - f32(i32(v1434)))));
							let v1611 = (v1441 + (v881 * v1610));
							let v1612 = (v901 + (v905 * v1440));
							let v1613 = (v899 + (v905 * v1439));
							let v1614 = (v898 + (v905 * v1438));
							if v904 {
								let v1615 = (v905 * 2f);
								var v1616 = v900;
								loop {
									let v1617 = v1616;
									let v1618 = countTrailingZeros(v1617);
									let v1619 = v1618 * 2u;
									let v1620 = stack[v1619 * 4u + 103u];
									let v1621 = bitcast<f32>(v1620);
									let v1622 = stack[v1619 * 4u + 104u];
									let v1623 = bitcast<f32>(v1622);
									let v1624 = stack[v1619 * 4u + 105u];
									let v1625 = bitcast<f32>(v1624);
									let v1626 = stack[v1619 * 4u + 106u];
									let v1627 = (v1615 * (select(0f, v1437, (v1618 == v910)) + ((((v1440 * v1621) + (v1439 * v1623)) + (v1438 * v1625)) + (v1611 * max(bitcast<f32>(v1626), 0f)))));
									let v1628 = local0[v1618 + 3u];
									local0[v1618 + 3u] = bitcast<u32>((bitcast<f32>(v1628) + v1627));
									let v1629 = (1u << v1618);
									if (v1629 != v900) {
										var v1630 = (v1629 ^ v900);
										loop {
											let v1631 = v1630;
											let v1632 = countTrailingZeros(v1631);
											let v1633 = v1632 * 2u;
											let v1634 = stack[v1633 * 4u + 103u];
											let v1635 = stack[v1633 * 4u + 104u];
											let v1636 = stack[v1633 * 4u + 105u];
											let v1637 = local0[v1632 + 3u];
											local0[v1632 + 3u] = bitcast<u32>((bitcast<f32>(v1637) + (v1627 * max((-(((v1621 * bitcast<f32>(v1634)) + (v1623 * bitcast<f32>(v1635))) + (v1625 * bitcast<f32>(v1636)))), 0f))));
											let v1638 = ((v1631 + 4294967295u) & v1631);
											if (v1638 == 0u) {
												break;
											}
											else {
												v1630 = v1638;
												continue;
											}
										}
									}
									let v1639 = ((v1617 + 4294967295u) & v1617);
									if (v1639 == 0u) {
										break;
									}
									else {
										v1616 = v1639;
										continue;
									}
								}
							}
							let v1640 = (v1442 + v1610);
							let v1641 = (v902 + (v905 * v1443));
							let v1642 = (v897 + (v905 * v1444));
							let v1643 = (v896 + (v905 * v1436));
							if v904 {
								let v1644 = (v905 * 2f);
								var v1645 = v900;
								loop {
									let v1646 = v1645;
									let v1647 = countTrailingZeros(v1646);
									let v1648 = v1647 * 2u;
									let v1649 = stack[v1648 * 4u + 103u];
									let v1650 = bitcast<f32>(v1649);
									let v1651 = stack[v1648 * 4u + 104u];
									let v1652 = bitcast<f32>(v1651);
									let v1653 = stack[v1648 * 4u + 105u];
									let v1654 = bitcast<f32>(v1653);
									let v1655 = stack[v1648 * 4u + 106u];
									let v1656 = (v1644 * (select(0f, v1435, (v1647 == v910)) + ((((v1443 * v1650) + (v1444 * v1652)) + (v1436 * v1654)) + (v1640 * max(bitcast<f32>(v1655), 0f)))));
									let v1657 = local1[v1647 + 3u];
									local1[v1647 + 3u] = bitcast<u32>((bitcast<f32>(v1657) + v1656));
									let v1658 = (1u << v1647);
									if (v1658 != v900) {
										var v1659 = (v1658 ^ v900);
										loop {
											let v1660 = v1659;
											let v1661 = countTrailingZeros(v1660);
											let v1662 = v1661 * 2u;
											let v1663 = stack[v1662 * 4u + 103u];
											let v1664 = stack[v1662 * 4u + 104u];
											let v1665 = stack[v1662 * 4u + 105u];
											let v1666 = local1[v1661 + 3u];
											local1[v1661 + 3u] = bitcast<u32>((bitcast<f32>(v1666) + (v1656 * max((-(((v1650 * bitcast<f32>(v1663)) + (v1652 * bitcast<f32>(v1664))) + (v1654 * bitcast<f32>(v1665)))), 0f))));
											let v1667 = ((v1660 + 4294967295u) & v1660);
											if (v1667 == 0u) {
												break;
											}
											else {
												v1659 = v1667;
												continue;
											}
										}
									}
									let v1668 = ((v1646 + 4294967295u) & v1646);
									if (v1668 == 0u) {
										break;
									}
									else {
										v1645 = v1668;
										continue;
									}
								}
							}
							v994 = v1612;
							v995 = v1641;
							v996 = v1613;
							v997 = v1614;
							v998 = v1642;
							v999 = v1643;
						}
						let v1669 = (v900 + 1u);
						if ((v1669 >> v560) != 0u) {
							v890 = v994;
							v891 = v995;
							v892 = v996;
							v893 = v997;
							v894 = v998;
							v895 = v999;
							break;
						}
						else {
							v883 = v999;
							v884 = v998;
							v885 = v997;
							v886 = v996;
							v887 = v1669;
							v888 = v994;
							v889 = v995;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v892);
					local0[2u] = bitcast<u32>(v893);
					local1[1u] = bitcast<u32>(v894);
					local1[2u] = bitcast<u32>(v895);
					v864 = v890;
					v865 = v891;
					v866 = v892;
					v867 = v893;
					v868 = v894;
					v869 = v895;
				}
				local0[0u] = bitcast<u32>(v864);
				local1[0u] = bitcast<u32>(v865);
				let v1670 = ((-v559) - (v550 * v864));
				let v1671 = ((-v558) - (v550 * v866));
				let v1672 = ((-v557) - (v550 * v867));
				let v1673 = (v556 + (v550 * v865));
				let v1674 = (v555 + (v550 * v868));
				let v1675 = (v554 + (v550 * v869));
				var v1676 = v1672;
				var v1677 = v1671;
				var v1678 = v1670;
				var v1679 = v1675;
				var v1680 = v1674;
				var v1681 = v1673;
				if v863 {
					var v1682 = 0u;
					var v1683 = v1672;
					var v1684 = v1671;
					var v1685 = v1670;
					var v1686 = v1675;
					var v1687 = v1674;
					var v1688 = v1673;
					var v1689 = f32();
					var v1690 = f32();
					var v1691 = f32();
					var v1692 = f32();
					var v1693 = f32();
					var v1694 = f32();
					loop {
						let v1695 = v1682;
						let v1696 = v1683;
						let v1697 = v1684;
						let v1698 = v1685;
						let v1699 = v1686;
						let v1700 = v1687;
						let v1701 = v1688;
						let v1702 = v1695 * 2u;
						let v1703 = stack[v1702 * 4u + 103u];
						let v1704 = bitcast<f32>(v1703);
						let v1705 = stack[v1702 * 4u + 104u];
						let v1706 = bitcast<f32>(v1705);
						let v1707 = stack[v1702 * 4u + 105u];
						let v1708 = bitcast<f32>(v1707);
						let v1709 = local0[v1695 + 3u];
						let v1710 = (v550 * bitcast<f32>(v1709));
						let v1711 = (v1698 + (v1704 * v1710));
						let v1712 = (v1697 + (v1706 * v1710));
						let v1713 = (v1696 + (v1708 * v1710));
						let v1714 = local1[v1695 + 3u];
						let v1715 = (v550 * bitcast<f32>(v1714));
						let v1716 = (v1701 - (v1704 * v1715));
						let v1717 = (v1700 - (v1706 * v1715));
						let v1718 = (v1699 - (v1708 * v1715));
						let v1719 = (v1695 + 1u);
						if (v1719 == v560) {
							v1689 = v1711;
							v1690 = v1712;
							v1691 = v1713;
							v1692 = v1716;
							v1693 = v1717;
							v1694 = v1718;
							break;
						}
						else {
							v1682 = v1719;
							v1683 = v1713;
							v1684 = v1712;
							v1685 = v1711;
							v1686 = v1718;
							v1687 = v1717;
							v1688 = v1716;
							continue;
						}
					}
					v1676 = v1691;
					v1677 = v1690;
					v1678 = v1689;
					v1679 = v1694;
					v1680 = v1693;
					v1681 = v1692;
				}
				let v1720 = (v49 * 2f);
				let v1721 = ((v1720 * v1681) + v1678);
				let v1722 = ((v1720 * v1680) + v1677);
				let v1723 = ((v1720 * v1679) + v1676);
				var v1724 = f32();
				var v1725 = true;
				if (!(v227 > 0f)) {
					let v1726 = (1f / v551);
					let v1727 = (((v226 - (sqrt((((v1721 * v1721) + (v1722 * v1722)) + (v1723 * v1723))) * 2f)) - ((v1726 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v226 - (v1726 * ((v38 * 12f) * sqrt((((v308 * v308) + (v309 * v309)) + (v310 * v310)))))), 0f) * 0.11f));
					v1724 = ((min(max((2f - (sqrt((((v1681 * v1681) + (v1680 * v1680)) + (v1679 * v1679))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1727, 0f));
					v1725 = false;
				}
				var v1728 = v1724;
				if v1725 {
					v1728 = (min((0.4f / (sqrt((((v1681 * v1681) + (v1680 * v1680)) + (v1679 * v1679))) + 1e-06f)), 1f) * (-v227));
				}
				let v1729 = (v1728 * 2f);
				let v1730 = (v552 * (v1678 + (v1681 * v1729)));
				let v1731 = (v552 * (v1677 + (v1680 * v1729)));
				let v1732 = (v552 * (v1676 + (v1679 * v1729)));
				var v1733 = v1732;
				var v1734 = v1731;
				var v1735 = v1730;
				if v863 {
					let v1736 = max(v1728, 0f);
					let v1737 = (abs(v49) + 1e-12f);
					let v1738 = max(v226, 0f);
					let v1739 = (v550 * 2f);
					let v1740 = (v1738 + 1e-12f);
					let v1741 = (v1738 * v552);
					let v1742 = signature_[13u].x;
					let v1743 = signature_[15u].x;
					let v1744 = (signature_[14u].z != 0u);
					let v1745 = (0.5f / v37);
					let v1746 = (signature_[13u].y == 0u);
					let v1747 = (0.32f / v1745);
					let v1748 = (v1745 * select(1f, 0.5f, v66));
					let v1749 = select(0.5f, 0.6666667f, v66);
					let v1750 = (signature_[13u].z == 0u);
					let v1751 = (v311 + bitcast<f32>(signature_[1u].y));
					let v1752 = bitcast<f32>(signature_[6u].z);
					let v1753 = bitcast<f32>(signature_[6u].w);
					let v1754 = bitcast<f32>(signature_[7u].x);
					let v1755 = bitcast<f32>(signature_[5u].w);
					let v1756 = bitcast<f32>(signature_[6u].x);
					let v1757 = bitcast<f32>(signature_[6u].y);
					let v1758 = (v45 - (bitcast<f32>(signature_[5u].x) - (v1751 * v1755)));
					let v1759 = (v46 - (bitcast<f32>(signature_[5u].y) - (v1751 * v1756)));
					let v1760 = (v47 - (bitcast<f32>(signature_[5u].z) - (v1751 * v1757)));
					let v1761 = (v1755 + ((v1753 * v1760) - (v1754 * v1759)));
					let v1762 = (v1756 + ((v1754 * v1758) - (v1752 * v1760)));
					let v1763 = (v1757 + ((v1752 * v1759) - (v1753 * v1758)));
					let v1764 = (v549 / v37);
					let v1765 = signature_[14u].x;
					var v1766 = 0u;
					var v1767 = v1732;
					var v1768 = v1731;
					var v1769 = v1730;
					var v1770 = f32();
					var v1771 = f32();
					var v1772 = f32();
					loop {
						let v1773 = v1766;
						let v1774 = v1767;
						let v1775 = v1768;
						let v1776 = v1769;
						let v1777 = v1773 * 2u;
						let v1778 = stack[v1777 * 4u + 103u];
						let v1779 = bitcast<f32>(v1778);
						let v1780 = stack[v1777 * 4u + 104u];
						let v1781 = bitcast<f32>(v1780);
						let v1782 = stack[v1777 * 4u + 105u];
						let v1783 = bitcast<f32>(v1782);
						let v1784 = stack[v1777 * 4u + 106u];
						let v1785 = bitcast<f32>(v1784);
						let v1786 = stack[v1777 * 4u + 107u];
						let v1787 = bitcast<f32>(v1786);
						let v1788 = stack[v1777 * 4u + 108u];
						let v1789 = stack[v1777 * 4u + 109u];
						let v1790 = min(max(((1.25f - ((v1785 * 0.5f) / v37)) * 1.3333334f), 0f), 1f);
						let v1791 = ((v1736 * ((((v1721 * v1779) + (v1722 * v1781)) + (v1723 * v1783)) * (v552 * (v1790 * ((v1787 * 0.6666666f) * v1790))))) / v1737);
						let v1792 = (v1776 + (v1779 * v1791));
						let v1793 = (v1775 + (v1781 * v1791));
						let v1794 = (v1774 + (v1783 * v1791));
						let v1795 = ((((v1681 * v1779) + (v1680 * v1781)) + (v1679 * v1783)) * ((v1729 * v1787) * v1790));
						let v1796 = local0[v1773 + 3u];
						let v1797 = ((v552 * ((v550 * bitcast<f32>(v1796)) + v1795)) + v1791);
						let v1798 = (v1788 == 4294967295u);
						let v1799 = (!v1798);
						if v1799 {
							let v1800 = local1[v1773 + 3u];
							let v1801 = ((v1795 / v1740) + (v1739 * bitcast<f32>(v1800)));
							let v1802 = (v1741 * bitcast<f32>(materials_[v57 + 1u].x));
							let v1803 = (v1790 > 0.5f);
							let v1804 = v1742 + v1788 * 27u;
							let v1805 = colliders_[v1804 + 24u];
							let v1806 = bitcast<f32>(v1805.z);
							if (!(v1806 == 0f)) {
								let v1807 = colliders_[v1804 + 25u];
								if (!(bitcast<f32>(v1807.y) > 0f)) {
									let v1808 = (-v1801);
									let v1809 = (v1779 * v1808);
									let v1810 = (v1781 * v1808);
									let v1811 = (v1783 * v1808);
									let v1812 = colliders_[v1804 + 21u];
									let v1813 = colliders_[v1804 + 22u];
									let v1814 = (v45 - bitcast<f32>(v1812.w));
									let v1815 = (v46 - bitcast<f32>(v1813.x));
									let v1816 = (v47 - bitcast<f32>(v1813.y));
									let v1817 = (1f / v1806);
									let v1818 = (v1817 * ((v1811 * v1815) - (v1810 * v1816)));
									let v1819 = (v1817 * ((v1809 * v1816) - (v1811 * v1814)));
									let v1820 = (v1817 * ((v1810 * v1814) - (v1809 * v1815)));
									let v1821 = v1743 * 2u + v1788 * 31u;
									let v1822 = wide_from_float(min(max((v1809 * 16777216f), (-1e+15f)), 1e+15f));
									let v1823 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 16u], i32(v1822.x)));
									let v1824 = (u32((v1823 > (v1822.x ^ 4294967295u))) + vec2u(v1822.y >> 0u, 0u).x);
									if (v1824 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 17u], i32(v1824));
									}
									let v1825 = wide_from_float(min(max((v1810 * 16777216f), (-1e+15f)), 1e+15f));
									let v1826 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 18u], i32(v1825.x)));
									let v1827 = (u32((v1826 > (v1825.x ^ 4294967295u))) + vec2u(v1825.y >> 0u, 0u).x);
									if (v1827 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 19u], i32(v1827));
									}
									let v1828 = wide_from_float(min(max((v1811 * 16777216f), (-1e+15f)), 1e+15f));
									let v1829 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 20u], i32(v1828.x)));
									let v1830 = (u32((v1829 > (v1828.x ^ 4294967295u))) + vec2u(v1828.y >> 0u, 0u).x);
									if (v1830 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 21u], i32(v1830));
									}
									let v1831 = wide_from_float(min(max((v1818 * 16777216f), (-1e+15f)), 1e+15f));
									let v1832 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 22u], i32(v1831.x)));
									let v1833 = (u32((v1832 > (v1831.x ^ 4294967295u))) + vec2u(v1831.y >> 0u, 0u).x);
									if (v1833 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 23u], i32(v1833));
									}
									let v1834 = wide_from_float(min(max((v1819 * 16777216f), (-1e+15f)), 1e+15f));
									let v1835 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 24u], i32(v1834.x)));
									let v1836 = (u32((v1835 > (v1834.x ^ 4294967295u))) + vec2u(v1834.y >> 0u, 0u).x);
									if (v1836 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 25u], i32(v1836));
									}
									let v1837 = wide_from_float(min(max((v1820 * 16777216f), (-1e+15f)), 1e+15f));
									let v1838 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 26u], i32(v1837.x)));
									let v1839 = (u32((v1838 > (v1837.x ^ 4294967295u))) + vec2u(v1837.y >> 0u, 0u).x);
									if (v1839 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 27u], i32(v1839));
									}
									let v1840 = wide_from_float(min(max((v1801 * 16777216f), (-1e+15f)), 1e+15f));
									let v1841 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 28u], i32(v1840.x)));
									let v1842 = (u32((v1841 > (v1840.x ^ 4294967295u))) + vec2u(v1840.y >> 0u, 0u).x);
									if (v1842 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 29u], i32(v1842));
									}
									let v1843 = wide_from_float(min(max(((v1801 * v1802) * 16777216f), (-1e+15f)), 1e+15f));
									let v1844 = u32(atomicAdd(&impulse_sums_[v1821 * 2u + 30u], i32(v1843.x)));
									let v1845 = (u32((v1844 > (v1843.x ^ 4294967295u))) + vec2u(v1843.y >> 0u, 0u).x);
									if (v1845 != 0u) {
										atomicAdd(&impulse_sums_[v1821 * 2u + 31u], i32(v1845));
									}
									if v1803 {
										atomicMax(&impulse_sums_[v1821 * 2u + 54u], i32(bitcast<u32>((1f / max(v1802, 1e-20f)))));
									}
								}
							}
						}
						let v1846 = stack[102u];
						if (v1744 & (v1846 > 1u)) {
							let v1847 = (max(v1797, 0f) * bitcast<f32>(materials_[v57 + 1u].x));
							let v1848 = v1742 + v1788 * 27u;
							let v1849 = select(v1746, true, v1798);
							let v1850 = (!v1849);
							let v1851 = v1743 * 2u + v1788 * 31u;
							var v1852 = 0u;
							loop {
								let v1853 = v1852;
								let v1854 = v1853 * 2u;
								let v1855 = stack[v1854 * 4u + 103u];
								let v1856 = bitcast<f32>(v1855);
								let v1857 = stack[v1854 * 4u + 104u];
								let v1858 = bitcast<f32>(v1857);
								let v1859 = stack[v1854 * 4u + 105u];
								let v1860 = bitcast<f32>(v1859);
								let v1861 = stack[v1854 * 4u + 106u];
								let v1862 = bitcast<f32>(v1861);
								let v1863 = stack[v1854 * 4u + 107u];
								let v1864 = bitcast<f32>(v1863);
								let v1865 = stack[v1854 * 4u + 108u];
								if (v1865 != 4294967295u) {
									let v1866 = v1742 + v1865 * 27u;
									let v1867 = colliders_[v1866 + 24u];
									if (v1867.w != 4294967295u) {
										var v1868 = v1849;
										if v1850 {
											let v1869 = colliders_[v1848 + 24u];
											var v1870 = true;
											if (v1869.w != 4294967295u) {
												var v1871 = false;
												if (v1869.w != v1867.w) {
													let v1872 = colliders_[v1848 + 24u];
													let v1873 = colliders_[v1866 + 24u];
													v1871 = (!(bitcast<f32>(v1872.z) <= bitcast<f32>(v1873.z)));
												}
												v1870 = v1871;
											}
											v1868 = v1870;
										}
										if v1868 {
											let v1874 = (((v1779 * v1856) + (v1781 * v1858)) + (v1783 * v1860));
											let v1875 = colliders_[v1866 + 25u];
											let v1876 = bitcast<f32>(v1875.z);
											let v1877 = bitcast<f32>(v1875.w);
											let v1878 = colliders_[v1866 + 26u];
											let v1879 = bitcast<f32>(v1878.x);
											let v1880 = colliders_[v1866 + 21u];
											let v1881 = colliders_[v1866 + 22u];
											let v1882 = colliders_[v1866 + 19u];
											let v1883 = colliders_[v1866 + 20u];
											let v1884 = (bitcast<f32>(v1880.w) + (((v1876 * bitcast<f32>(v1882.z)) + (v1877 * bitcast<f32>(v1883.y))) + (v1879 * bitcast<f32>(v1880.x))));
											let v1885 = (bitcast<f32>(v1881.x) + (((v1876 * bitcast<f32>(v1882.w)) + (v1877 * bitcast<f32>(v1883.z))) + (v1879 * bitcast<f32>(v1880.y))));
											let v1886 = (bitcast<f32>(v1881.y) + (((v1876 * bitcast<f32>(v1883.x)) + (v1877 * bitcast<f32>(v1883.w))) + (v1879 * bitcast<f32>(v1880.z))));
											let v1887 = (v1747 + v1862);
											let v1888 = ((v45 - (v1856 * v1887)) - v1884);
											let v1889 = ((v46 - (v1858 * v1887)) - v1885);
											let v1890 = ((v47 - (v1860 * v1887)) - v1886);
											let v1891 = (min(max(((1.25f - ((v1862 * 0.5f) / v37)) * 1.3333334f), 0f), 1f) * (v1864 * (v1748 * ((((v1856 - (v1779 * v1874)) * v1888) + ((v1858 - (v1781 * v1874)) * v1889)) + ((v1860 - (v1783 * v1874)) * v1890)))));
											let v1892 = (min(max(((1.2f - (v1745 * (v1785 - (v1862 * v1874)))) * 2.4999998f), 0f), 1f) * v1891);
											if (!(v1892 == 0f)) {
												let v1893 = (v1790 * (v1787 * v1892));
												let v1894 = v1743 * 2u + v1865 * 31u;
												let v1895 = wide_from_float(min(max(((v1779 * v1893) * 16777216f), (-1e+15f)), 1e+15f));
												let v1896 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 44u], i32(v1895.x)));
												let v1897 = (u32((v1896 > (v1895.x ^ 4294967295u))) + vec2u(v1895.y >> 0u, 0u).x);
												if (v1897 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 45u], i32(v1897));
												}
												let v1898 = wide_from_float(min(max(((v1781 * v1893) * 16777216f), (-1e+15f)), 1e+15f));
												let v1899 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 46u], i32(v1898.x)));
												let v1900 = (u32((v1899 > (v1898.x ^ 4294967295u))) + vec2u(v1898.y >> 0u, 0u).x);
												if (v1900 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 47u], i32(v1900));
												}
												let v1901 = wide_from_float(min(max(((v1783 * v1893) * 16777216f), (-1e+15f)), 1e+15f));
												let v1902 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 48u], i32(v1901.x)));
												let v1903 = (u32((v1902 > (v1901.x ^ 4294967295u))) + vec2u(v1901.y >> 0u, 0u).x);
												if (v1903 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 49u], i32(v1903));
												}
												let v1904 = wide_from_float(min(max((v1893 * 16777216f), (-1e+15f)), 1e+15f));
												let v1905 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 50u], i32(v1904.x)));
												let v1906 = (u32((v1905 > (v1904.x ^ 4294967295u))) + vec2u(v1904.y >> 0u, 0u).x);
												if (v1906 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 51u], i32(v1906));
												}
												let v1907 = (v1884 + (v1749 * v1888));
												let v1908 = (v1885 + (v1749 * v1889));
												let v1909 = (v1886 + (v1749 * v1890));
												let v1910 = (v1847 * v1892);
												let v1911 = (v1779 * v1910);
												let v1912 = (v1781 * v1910);
												let v1913 = (v1783 * v1910);
												let v1914 = colliders_[v1866 + 21u];
												let v1915 = colliders_[v1866 + 22u];
												let v1916 = (v1907 - bitcast<f32>(v1914.w));
												let v1917 = (v1908 - bitcast<f32>(v1915.x));
												let v1918 = (v1909 - bitcast<f32>(v1915.y));
												let v1919 = colliders_[v1866 + 24u];
												let v1920 = (1f / bitcast<f32>(v1919.z));
												let v1921 = (v1920 * ((v1913 * v1917) - (v1912 * v1918)));
												let v1922 = (v1920 * ((v1911 * v1918) - (v1913 * v1916)));
												let v1923 = (v1920 * ((v1912 * v1916) - (v1911 * v1917)));
												let v1924 = wide_from_float(min(max((v1911 * 16777216f), (-1e+15f)), 1e+15f));
												let v1925 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 32u], i32(v1924.x)));
												let v1926 = (u32((v1925 > (v1924.x ^ 4294967295u))) + vec2u(v1924.y >> 0u, 0u).x);
												if (v1926 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 33u], i32(v1926));
												}
												let v1927 = wide_from_float(min(max((v1912 * 16777216f), (-1e+15f)), 1e+15f));
												let v1928 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 34u], i32(v1927.x)));
												let v1929 = (u32((v1928 > (v1927.x ^ 4294967295u))) + vec2u(v1927.y >> 0u, 0u).x);
												if (v1929 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 35u], i32(v1929));
												}
												let v1930 = wide_from_float(min(max((v1913 * 16777216f), (-1e+15f)), 1e+15f));
												let v1931 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 36u], i32(v1930.x)));
												let v1932 = (u32((v1931 > (v1930.x ^ 4294967295u))) + vec2u(v1930.y >> 0u, 0u).x);
												if (v1932 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 37u], i32(v1932));
												}
												let v1933 = wide_from_float(min(max((v1921 * 16777216f), (-1e+15f)), 1e+15f));
												let v1934 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 38u], i32(v1933.x)));
												let v1935 = (u32((v1934 > (v1933.x ^ 4294967295u))) + vec2u(v1933.y >> 0u, 0u).x);
												if (v1935 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 39u], i32(v1935));
												}
												let v1936 = wide_from_float(min(max((v1922 * 16777216f), (-1e+15f)), 1e+15f));
												let v1937 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 40u], i32(v1936.x)));
												let v1938 = (u32((v1937 > (v1936.x ^ 4294967295u))) + vec2u(v1936.y >> 0u, 0u).x);
												if (v1938 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 41u], i32(v1938));
												}
												let v1939 = wide_from_float(min(max((v1923 * 16777216f), (-1e+15f)), 1e+15f));
												let v1940 = u32(atomicAdd(&impulse_sums_[v1894 * 2u + 42u], i32(v1939.x)));
												let v1941 = (u32((v1940 > (v1939.x ^ 4294967295u))) + vec2u(v1939.y >> 0u, 0u).x);
												if (v1941 != 0u) {
													atomicAdd(&impulse_sums_[v1894 * 2u + 43u], i32(v1941));
												}
												let v1942 = u32(atomicLoad(&impulse_sums_[v1894 * 2u + 55u]));
												let v1943 = (1f - bitcast<f32>(v1942));
												let v1944 = (v1911 * v1943);
												let v1945 = (v1912 * v1943);
												let v1946 = (v1913 * v1943);
												if v1799 {
													let v1947 = colliders_[v1848 + 24u];
													let v1948 = bitcast<f32>(v1947.z);
													if (!(v1948 == 0f)) {
														if (!(((v1946 * v1946) + ((v1944 * v1944) + (v1945 * v1945))) == 0f)) {
															let v1949 = colliders_[v1848 + 21u];
															let v1950 = colliders_[v1848 + 22u];
															let v1951 = (v1907 - bitcast<f32>(v1949.w));
															let v1952 = (v1908 - bitcast<f32>(v1950.x));
															let v1953 = (v1909 - bitcast<f32>(v1950.y));
															let v1954 = (1f / v1948);
															let v1955 = (v1954 * ((v1945 * v1953) - (v1946 * v1952)));
															let v1956 = (v1954 * ((v1946 * v1951) - (v1944 * v1953)));
															let v1957 = (v1954 * ((v1944 * v1952) - (v1945 * v1951)));
															let v1958 = wide_from_float(min(max((v1944 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1959 = u32(atomicAdd(&impulse_sums_[v1851 * 2u], i32(v1958.x)));
															let v1960 = (u32((v1959 > (v1958.x ^ 4294967295u))) + vec2u(v1958.y >> 0u, 0u).x);
															if (v1960 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 1u], i32(v1960));
															}
															let v1961 = wide_from_float(min(max((v1945 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1962 = u32(atomicAdd(&impulse_sums_[v1851 * 2u + 2u], i32(v1961.x)));
															let v1963 = (u32((v1962 > (v1961.x ^ 4294967295u))) + vec2u(v1961.y >> 0u, 0u).x);
															if (v1963 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 3u], i32(v1963));
															}
															let v1964 = wide_from_float(min(max((v1946 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1965 = u32(atomicAdd(&impulse_sums_[v1851 * 2u + 4u], i32(v1964.x)));
															let v1966 = (u32((v1965 > (v1964.x ^ 4294967295u))) + vec2u(v1964.y >> 0u, 0u).x);
															if (v1966 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 5u], i32(v1966));
															}
															let v1967 = wide_from_float(min(max((v1955 * 16777216f), (-1e+15f)), 1e+15f));
															let v1968 = u32(atomicAdd(&impulse_sums_[v1851 * 2u + 6u], i32(v1967.x)));
															let v1969 = (u32((v1968 > (v1967.x ^ 4294967295u))) + vec2u(v1967.y >> 0u, 0u).x);
															if (v1969 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 7u], i32(v1969));
															}
															let v1970 = wide_from_float(min(max((v1956 * 16777216f), (-1e+15f)), 1e+15f));
															let v1971 = u32(atomicAdd(&impulse_sums_[v1851 * 2u + 8u], i32(v1970.x)));
															let v1972 = (u32((v1971 > (v1970.x ^ 4294967295u))) + vec2u(v1970.y >> 0u, 0u).x);
															if (v1972 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 9u], i32(v1972));
															}
															let v1973 = wide_from_float(min(max((v1957 * 16777216f), (-1e+15f)), 1e+15f));
															let v1974 = u32(atomicAdd(&impulse_sums_[v1851 * 2u + 10u], i32(v1973.x)));
															let v1975 = (u32((v1974 > (v1973.x ^ 4294967295u))) + vec2u(v1973.y >> 0u, 0u).x);
															if (v1975 != 0u) {
																atomicAdd(&impulse_sums_[v1851 * 2u + 11u], i32(v1975));
															}
														}
													}
												}
											}
										}
									}
								}
								let v1976 = (v1853 + 1u);
								let v1977 = stack[102u];
								if (v1976 >= v1977) {
									break;
								}
								else {
									v1852 = v1976;
									continue;
								}
							}
						}
						var v1978 = v1763;
						var v1979 = v1762;
						var v1980 = v1761;
						if (!(v1750 | v1798)) {
							let v1981 = v1742 + (v1788 & 4095u) * 27u;
							let v1982 = colliders_[v1981 + 22u];
							let v1983 = colliders_[v1981 + 23u];
							let v1984 = bitcast<f32>(v1983.y);
							let v1985 = bitcast<f32>(v1983.z);
							let v1986 = bitcast<f32>(v1983.w);
							let v1987 = colliders_[v1981 + 21u];
							let v1988 = (v45 - bitcast<f32>(v1987.w));
							let v1989 = (v46 - bitcast<f32>(v1982.x));
							let v1990 = (v47 - bitcast<f32>(v1982.y));
							let v1991 = (bitcast<f32>(v1982.z) + ((v1985 * v1990) - (v1986 * v1989)));
							let v1992 = (bitcast<f32>(v1982.w) + ((v1986 * v1988) - (v1984 * v1990)));
							let v1993 = (bitcast<f32>(v1983.x) + ((v1984 * v1989) - (v1985 * v1988)));
							let v1994 = colliders_[v1981 + 2u];
							var v1995 = 0f;
							var v1996 = 0f;
							var v1997 = 0f;
							if (!(bitcast<f32>(v1994.z) == 0f)) {
								let v1998 = colliders_[v1981 + 19u];
								let v1999 = bitcast<f32>(v1998.z);
								let v2000 = bitcast<f32>(v1998.w);
								let v2001 = colliders_[v1981 + 20u];
								let v2002 = bitcast<f32>(v2001.x);
								let v2003 = (((v1988 * v1999) + (v1989 * v2000)) + (v1990 * v2002));
								let v2004 = bitcast<f32>(v2001.y);
								let v2005 = bitcast<f32>(v2001.z);
								let v2006 = bitcast<f32>(v2001.w);
								let v2007 = (((v1988 * v2004) + (v1989 * v2005)) + (v1990 * v2006));
								let v2008 = colliders_[v1981 + 21u];
								let v2009 = bitcast<f32>(v2008.x);
								let v2010 = bitcast<f32>(v2008.y);
								let v2011 = bitcast<f32>(v2008.z);
								let v2012 = (((v1988 * v2009) + (v1989 * v2010)) + (v1990 * v2011));
								let v2013 = colliders_[v1981 + 2u];
								let v2014 = bitcast<f32>(v2013.w);
								let v2015 = colliders_[v1981];
								let v2016 = ((((v1789 << 12u) | v1788) >> 12u) * 3u);
								let v2017 = v2015.z + v2016;
								let v2018 = pool_[v2017];
								let v2019 = bitcast<f32>(v2018.x);
								let v2020 = bitcast<f32>(v2018.y);
								let v2021 = bitcast<f32>(v2018.z);
								let v2022 = pool_[v2017 + 1u];
								let v2023 = bitcast<f32>(v2022.x);
								let v2024 = bitcast<f32>(v2022.y);
								let v2025 = bitcast<f32>(v2022.z);
								let v2026 = pool_[v2017 + 2u];
								let v2027 = bitcast<f32>(v2026.x);
								let v2028 = bitcast<f32>(v2026.y);
								let v2029 = bitcast<f32>(v2026.z);
								var v2030 = v2019;
								var v2031 = v2020;
								var v2032 = v2021;
								var v2033 = v2023;
								var v2034 = v2024;
								var v2035 = v2025;
								var v2036 = v2027;
								var v2037 = v2028;
								var v2038 = v2029;
								if (!(v2014 == 0f)) {
									let v2039 = colliders_[v1981 + 2u];
									let v2040 = v2039.x + v2016;
									let v2041 = pool_[v2040];
									let v2042 = pool_[v2040 + 1u];
									let v2043 = pool_[v2040 + 2u];
									v2030 = (v2019 - (v2014 * bitcast<f32>(v2041.x)));
									v2031 = (v2020 - (v2014 * bitcast<f32>(v2041.y)));
									v2032 = (v2021 - (v2014 * bitcast<f32>(v2041.z)));
									v2033 = (v2023 - (v2014 * bitcast<f32>(v2042.x)));
									v2034 = (v2024 - (v2014 * bitcast<f32>(v2042.y)));
									v2035 = (v2025 - (v2014 * bitcast<f32>(v2042.z)));
									v2036 = (v2027 - (v2014 * bitcast<f32>(v2043.x)));
									v2037 = (v2028 - (v2014 * bitcast<f32>(v2043.y)));
									v2038 = (v2029 - (v2014 * bitcast<f32>(v2043.z)));
								}
								let v2044 = colliders_[v1981 + 7u];
								let v2045 = colliders_[v1981 + 8u];
								let v2046 = colliders_[v1981 + 9u];
								let v2047 = (((v2003 * bitcast<f32>(v2044.y)) + (v2007 * bitcast<f32>(v2045.x))) + (v2012 * bitcast<f32>(v2045.w)));
								let v2048 = (((v2003 * bitcast<f32>(v2044.z)) + (v2007 * bitcast<f32>(v2045.y))) + (v2012 * bitcast<f32>(v2046.x)));
								let v2049 = (((v2003 * bitcast<f32>(v2044.w)) + (v2007 * bitcast<f32>(v2045.z))) + (v2012 * bitcast<f32>(v2046.y)));
								let v2050 = (v2033 - v2030);
								let v2051 = (v2034 - v2031);
								let v2052 = (v2035 - v2032);
								let v2053 = (v2036 - v2030);
								let v2054 = (v2037 - v2031);
								let v2055 = (v2038 - v2032);
								let v2056 = ((v2051 * v2055) - (v2052 * v2054));
								let v2057 = ((v2052 * v2053) - (v2050 * v2055));
								let v2058 = ((v2050 * v2054) - (v2051 * v2053));
								let v2059 = (v2030 - v2047);
								let v2060 = (v2031 - v2048);
								let v2061 = (v2032 - v2049);
								let v2062 = (v2033 - v2047);
								let v2063 = (v2034 - v2048);
								let v2064 = (v2035 - v2049);
								let v2065 = (v2036 - v2047);
								let v2066 = (v2037 - v2048);
								let v2067 = (v2038 - v2049);
								let v2068 = max(((v2058 * ((v2062 * v2066) - (v2065 * v2063))) + ((v2056 * ((v2063 * v2067) - (v2066 * v2064))) + (v2057 * ((v2065 * v2064) - (v2062 * v2067))))), 1e-30f);
								let v2069 = max(((v2058 * ((v2065 * v2060) - (v2059 * v2066))) + ((v2056 * ((v2066 * v2061) - (v2060 * v2067))) + (v2057 * ((v2059 * v2067) - (v2065 * v2061))))), 1e-30f);
								let v2070 = max(((v2058 * ((v2059 * v2063) - (v2062 * v2060))) + ((v2056 * ((v2060 * v2064) - (v2063 * v2061))) + (v2057 * ((v2062 * v2061) - (v2059 * v2064))))), 1e-30f);
								let v2071 = (1f / (v2070 + (v2068 + v2069)));
								let v2072 = (v2068 * v2071);
								let v2073 = (v2069 * v2071);
								let v2074 = (v2070 * v2071);
								let v2075 = colliders_[v1981 + 2u];
								let v2076 = v2075.x + v2016;
								let v2077 = pool_[v2076];
								let v2078 = pool_[v2076 + 1u];
								let v2079 = pool_[v2076 + 2u];
								let v2080 = ((bitcast<f32>(v2079.x) * v2074) + ((bitcast<f32>(v2077.x) * v2072) + (bitcast<f32>(v2078.x) * v2073)));
								let v2081 = ((bitcast<f32>(v2079.y) * v2074) + ((bitcast<f32>(v2077.y) * v2072) + (bitcast<f32>(v2078.y) * v2073)));
								let v2082 = ((bitcast<f32>(v2079.z) * v2074) + ((bitcast<f32>(v2077.z) * v2072) + (bitcast<f32>(v2078.z) * v2073)));
								let v2083 = colliders_[v1981 + 5u];
								let v2084 = colliders_[v1981 + 6u];
								let v2085 = (((bitcast<f32>(v2083.x) * v2080) + (bitcast<f32>(v2083.w) * v2081)) + (v2082 * bitcast<f32>(v2084.z)));
								let v2086 = (((bitcast<f32>(v2083.y) * v2080) + (bitcast<f32>(v2084.x) * v2081)) + (v2082 * bitcast<f32>(v2084.w)));
								let v2087 = (((bitcast<f32>(v2083.z) * v2080) + (bitcast<f32>(v2084.y) * v2081)) + (v2082 * bitcast<f32>(v2044.x)));
								v1995 = (((v2002 * v2085) + (v2006 * v2086)) + (v2011 * v2087));
								v1996 = (((v2000 * v2085) + (v2005 * v2086)) + (v2010 * v2087));
								v1997 = (((v1999 * v2085) + (v2004 * v2086)) + (v2009 * v2087));
							}
							v1978 = (v1993 + v1995);
							v1979 = (v1992 + v1996);
							v1980 = (v1991 + v1997);
						}
						let v2088 = (v53 - v1980);
						let v2089 = (v54 - v1979);
						let v2090 = (v55 - v1978);
						var v2091 = (-1f);
						if v1799 {
							let v2092 = v1742 + v1788 * 27u;
							let v2093 = colliders_[v2092 + 24u];
							v2091 = bitcast<f32>(v2093.x);
						}
						let v2094 = (((v1779 * v2088) + (v1781 * v2089)) + (v1783 * v2090));
						var v2095 = f32();
						var v2096 = f32();
						var v2097 = f32();
						var v2098 = true;
						if (!(v2091 < 0f)) {
							let v2099 = ((v2088 - (v1779 * v2094)) * 0.3f);
							let v2100 = ((v2089 - (v1781 * v2094)) * 0.3f);
							let v2101 = ((v2090 - (v1783 * v2094)) * 0.3f);
							let v2102 = (max(v1797, 0f) * v2091);
							let v2103 = ((v2101 * v2101) + ((v2099 * v2099) + (v2100 * v2100)));
							var v2104 = v2101;
							var v2105 = v2100;
							var v2106 = v2099;
							if (v2103 > (v2102 * v2102)) {
								let v2107 = (v2102 * inverseSqrt(v2103));
								v2104 = (v2101 * v2107);
								v2105 = (v2100 * v2107);
								v2106 = (v2099 * v2107);
							}
							v2095 = v2104;
							v2096 = v2105;
							v2097 = v2106;
							v2098 = false;
						}
						var v2108 = v2097;
						var v2109 = v2096;
						var v2110 = v2095;
						if v2098 {
							let v2111 = min(((v311 * ((v1787 * v1790) * (v1764 + (sqrt((((v2088 * v2088) + (v2089 * v2089)) + (v2090 * v2090))) * 0.003f)))) / v38), 0.3f);
							v2108 = (v2088 * v2111);
							v2109 = (v2089 * v2111);
							v2110 = (v2090 * v2111);
						}
						var v2112 = 0f;
						if v1799 {
							let v2113 = v1742 + v1788 * 27u;
							let v2114 = colliders_[v2113 + 24u];
							v2112 = select(v1790, 0f, (v2114.w == 4294967295u));
						}
						let v2115 = (v2094 * (v2112 * (-0.02f)));
						let v2116 = ((v1779 * v2115) - v2108);
						let v2117 = ((v1781 * v2115) - v2109);
						let v2118 = ((v1783 * v2115) - v2110);
						let v2119 = (v1792 + v2116);
						let v2120 = (v1793 + v2117);
						let v2121 = (v1794 + v2118);
						let v2122 = bitcast<f32>(materials_[v57 + 1u].x);
						let v2123 = (v2122 * ((v1779 * v1797) + v2116));
						let v2124 = (v2122 * ((v1781 * v1797) + v2117));
						let v2125 = (v2122 * ((v1783 * v1797) + v2118));
						if v1799 {
							let v2126 = v1742 + v1788 * 27u;
							let v2127 = colliders_[v2126 + 24u];
							let v2128 = bitcast<f32>(v2127.z);
							if (!(v2128 == 0f)) {
								if (!(((v2125 * v2125) + ((v2123 * v2123) + (v2124 * v2124))) == 0f)) {
									let v2129 = colliders_[v2126 + 21u];
									let v2130 = colliders_[v2126 + 22u];
									let v2131 = (v45 - bitcast<f32>(v2129.w));
									let v2132 = (v46 - bitcast<f32>(v2130.x));
									let v2133 = (v47 - bitcast<f32>(v2130.y));
									let v2134 = (1f / v2128);
									let v2135 = (v2134 * ((v2124 * v2133) - (v2125 * v2132)));
									let v2136 = (v2134 * ((v2125 * v2131) - (v2123 * v2133)));
									let v2137 = (v2134 * ((v2123 * v2132) - (v2124 * v2131)));
									let v2138 = v1743 * 2u + v1788 * 31u;
									let v2139 = wide_from_float(min(max((v2123 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2140 = u32(atomicAdd(&impulse_sums_[v2138 * 2u], i32(v2139.x)));
									let v2141 = (u32((v2140 > (v2139.x ^ 4294967295u))) + vec2u(v2139.y >> 0u, 0u).x);
									if (v2141 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 1u], i32(v2141));
									}
									let v2142 = wide_from_float(min(max((v2124 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2143 = u32(atomicAdd(&impulse_sums_[v2138 * 2u + 2u], i32(v2142.x)));
									let v2144 = (u32((v2143 > (v2142.x ^ 4294967295u))) + vec2u(v2142.y >> 0u, 0u).x);
									if (v2144 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 3u], i32(v2144));
									}
									let v2145 = wide_from_float(min(max((v2125 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2146 = u32(atomicAdd(&impulse_sums_[v2138 * 2u + 4u], i32(v2145.x)));
									let v2147 = (u32((v2146 > (v2145.x ^ 4294967295u))) + vec2u(v2145.y >> 0u, 0u).x);
									if (v2147 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 5u], i32(v2147));
									}
									let v2148 = wide_from_float(min(max((v2135 * 16777216f), (-1e+15f)), 1e+15f));
									let v2149 = u32(atomicAdd(&impulse_sums_[v2138 * 2u + 6u], i32(v2148.x)));
									let v2150 = (u32((v2149 > (v2148.x ^ 4294967295u))) + vec2u(v2148.y >> 0u, 0u).x);
									if (v2150 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 7u], i32(v2150));
									}
									let v2151 = wide_from_float(min(max((v2136 * 16777216f), (-1e+15f)), 1e+15f));
									let v2152 = u32(atomicAdd(&impulse_sums_[v2138 * 2u + 8u], i32(v2151.x)));
									let v2153 = (u32((v2152 > (v2151.x ^ 4294967295u))) + vec2u(v2151.y >> 0u, 0u).x);
									if (v2153 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 9u], i32(v2153));
									}
									let v2154 = wide_from_float(min(max((v2137 * 16777216f), (-1e+15f)), 1e+15f));
									let v2155 = u32(atomicAdd(&impulse_sums_[v2138 * 2u + 10u], i32(v2154.x)));
									let v2156 = (u32((v2155 > (v2154.x ^ 4294967295u))) + vec2u(v2154.y >> 0u, 0u).x);
									if (v2156 != 0u) {
										atomicAdd(&impulse_sums_[v2138 * 2u + 11u], i32(v2156));
									}
								}
							}
						}
						if (v2112 > 0f) {
							let v2157 = (v2112 * bitcast<f32>(materials_[v57 + 1u].x));
							let v2158 = v1742 + v1788 * 27u;
							let v2159 = colliders_[v2158 + 24u];
							if (v2159.w != 4294967295u) {
								let v2160 = v1765 * 2u + v2159.w * 77u;
								let v2161 = bodies_[v2160 + 4u];
								let v2162 = bodies_[v2160 + 5u];
								let v2163 = (v45 - bitcast<f32>(v2161.y));
								let v2164 = (v46 - bitcast<f32>(v2162.x));
								let v2165 = (v47 - bitcast<f32>(v2162.y));
								let v2166 = ((v1783 * v2164) - (v1781 * v2165));
								let v2167 = ((v1779 * v2165) - (v1783 * v2163));
								let v2168 = ((v1781 * v2163) - (v1779 * v2164));
								let v2169 = bodies_[v2160 + 66u];
								let v2170 = bodies_[v2160 + 67u];
								let v2171 = bodies_[v2160 + 68u];
								let v2172 = bodies_[v2160 + 69u];
								let v2173 = bodies_[v2160 + 70u];
								let v2174 = ((v2166 * (((bitcast<f32>(v2169.y) * v2166) + (v2167 * bitcast<f32>(v2171.x))) + (v2168 * bitcast<f32>(v2172.y)))) + (v2167 * (((bitcast<f32>(v2170.x) * v2166) + (v2167 * bitcast<f32>(v2171.y))) + (v2168 * bitcast<f32>(v2173.x)))));
								let v2175 = v1743 * 2u + v1788 * 31u;
								let v2176 = ((v2157 * (bitcast<f32>(v2169.x) + (v2174 + (v2168 * (((v2166 * bitcast<f32>(v2170.y)) + (v2167 * bitcast<f32>(v2172.x))) + (v2168 * bitcast<f32>(v2173.y))))))) * 16777216f);
								let v2177 = wide_from_float(min(max(v2176, (-1e+15f)), 1e+15f));
								let v2178 = u32(atomicAdd(&impulse_sums_[v2175 * 2u + 12u], i32(v2177.x)));
								let v2179 = (u32((v2178 > (v2177.x ^ 4294967295u))) + vec2u(v2177.y >> 0u, 0u).x);
								if (v2179 != 0u) {
									atomicAdd(&impulse_sums_[v2175 * 2u + 13u], i32(v2179));
								}
								let v2180 = wide_from_float(min(max((v2157 * 16777216f), (-1e+15f)), 1e+15f));
								let v2181 = u32(atomicAdd(&impulse_sums_[v2175 * 2u + 14u], i32(v2180.x)));
								let v2182 = (u32((v2181 > (v2180.x ^ 4294967295u))) + vec2u(v2180.y >> 0u, 0u).x);
								if (v2182 != 0u) {
									atomicAdd(&impulse_sums_[v2175 * 2u + 15u], i32(v2182));
								}
							}
						}
						let v2183 = (v1773 + 1u);
						let v2184 = stack[102u];
						if (v2183 >= v2184) {
							v1770 = v2119;
							v1771 = v2120;
							v1772 = v2121;
							break;
						}
						else {
							v1766 = v2183;
							v1767 = v2121;
							v1768 = v2120;
							v1769 = v2119;
							continue;
						}
					}
					v1733 = v1772;
					v1734 = v1771;
					v1735 = v1770;
				}
				let v2185 = (v53 + (v312 + v1735));
				let v2186 = (v54 + (v313 + v1734));
				let v2187 = (v55 + (v314 + v1733));
				var v2188 = v2187;
				var v2189 = v2186;
				var v2190 = v2185;
				if v420 {
					let v2191 = contacts_[v303 + 1u];
					let v2192 = bitcast<f32>(v2191.x);
					let v2193 = bitcast<f32>(v2191.y);
					let v2194 = bitcast<f32>(v2191.z);
					let v2195 = contacts_[v303];
					let v2196 = (((v2192 * bitcast<f32>(v2195.x)) + (v2193 * bitcast<f32>(v2195.y))) + (v2194 * bitcast<f32>(v2195.z)));
					var v2197 = v2185;
					var v2198 = v2186;
					var v2199 = v2187;
					if (v2196 < 0f) {
						let v2200 = (((v2192 * v2192) + (v2193 * v2193)) + (v2194 * v2194));
						var v2201 = v2187;
						var v2202 = v2186;
						var v2203 = v2185;
						if ((v2196 * v2196) > (v2200 * 0.85f)) {
							let v2204 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2205 = (min(max((((v38 * v2200) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v2206 = contacts_[v303 + 1u];
							let v2207 = (v2206.w & 4095u);
							let v2208 = signature_[13u].x;
							let v2209 = v2208 + v2207 * 27u;
							let v2210 = colliders_[v2209 + 22u];
							let v2211 = colliders_[v2209 + 23u];
							let v2212 = bitcast<f32>(v2211.y);
							let v2213 = bitcast<f32>(v2211.z);
							let v2214 = bitcast<f32>(v2211.w);
							let v2215 = colliders_[v2209 + 21u];
							let v2216 = (v45 - bitcast<f32>(v2215.w));
							let v2217 = (v46 - bitcast<f32>(v2210.x));
							let v2218 = (v47 - bitcast<f32>(v2210.y));
							let v2219 = (bitcast<f32>(v2210.z) + ((v2213 * v2218) - (v2214 * v2217)));
							let v2220 = (bitcast<f32>(v2210.w) + ((v2214 * v2216) - (v2212 * v2218)));
							let v2221 = (bitcast<f32>(v2211.x) + ((v2212 * v2217) - (v2213 * v2216)));
							let v2222 = colliders_[v2209 + 2u];
							var v2223 = 0f;
							var v2224 = 0f;
							var v2225 = 0f;
							if (!(bitcast<f32>(v2222.z) == 0f)) {
								let v2226 = colliders_[v2209 + 19u];
								let v2227 = bitcast<f32>(v2226.z);
								let v2228 = bitcast<f32>(v2226.w);
								let v2229 = colliders_[v2209 + 20u];
								let v2230 = bitcast<f32>(v2229.x);
								let v2231 = (((v2216 * v2227) + (v2217 * v2228)) + (v2218 * v2230));
								let v2232 = bitcast<f32>(v2229.y);
								let v2233 = bitcast<f32>(v2229.z);
								let v2234 = bitcast<f32>(v2229.w);
								let v2235 = (((v2216 * v2232) + (v2217 * v2233)) + (v2218 * v2234));
								let v2236 = colliders_[v2209 + 21u];
								let v2237 = bitcast<f32>(v2236.x);
								let v2238 = bitcast<f32>(v2236.y);
								let v2239 = bitcast<f32>(v2236.z);
								let v2240 = (((v2216 * v2237) + (v2217 * v2238)) + (v2218 * v2239));
								let v2241 = colliders_[v2209 + 2u];
								let v2242 = bitcast<f32>(v2241.w);
								let v2243 = colliders_[v2209];
								let v2244 = ((v2206.w >> 12u) * 3u);
								let v2245 = v2243.z + v2244;
								let v2246 = pool_[v2245];
								let v2247 = bitcast<f32>(v2246.x);
								let v2248 = bitcast<f32>(v2246.y);
								let v2249 = bitcast<f32>(v2246.z);
								let v2250 = pool_[v2245 + 1u];
								let v2251 = bitcast<f32>(v2250.x);
								let v2252 = bitcast<f32>(v2250.y);
								let v2253 = bitcast<f32>(v2250.z);
								let v2254 = pool_[v2245 + 2u];
								let v2255 = bitcast<f32>(v2254.x);
								let v2256 = bitcast<f32>(v2254.y);
								let v2257 = bitcast<f32>(v2254.z);
								var v2258 = v2247;
								var v2259 = v2248;
								var v2260 = v2249;
								var v2261 = v2251;
								var v2262 = v2252;
								var v2263 = v2253;
								var v2264 = v2255;
								var v2265 = v2256;
								var v2266 = v2257;
								if (!(v2242 == 0f)) {
									let v2267 = colliders_[v2209 + 2u];
									let v2268 = v2267.x + v2244;
									let v2269 = pool_[v2268];
									let v2270 = pool_[v2268 + 1u];
									let v2271 = pool_[v2268 + 2u];
									v2258 = (v2247 - (v2242 * bitcast<f32>(v2269.x)));
									v2259 = (v2248 - (v2242 * bitcast<f32>(v2269.y)));
									v2260 = (v2249 - (v2242 * bitcast<f32>(v2269.z)));
									v2261 = (v2251 - (v2242 * bitcast<f32>(v2270.x)));
									v2262 = (v2252 - (v2242 * bitcast<f32>(v2270.y)));
									v2263 = (v2253 - (v2242 * bitcast<f32>(v2270.z)));
									v2264 = (v2255 - (v2242 * bitcast<f32>(v2271.x)));
									v2265 = (v2256 - (v2242 * bitcast<f32>(v2271.y)));
									v2266 = (v2257 - (v2242 * bitcast<f32>(v2271.z)));
								}
								let v2272 = colliders_[v2209 + 7u];
								let v2273 = colliders_[v2209 + 8u];
								let v2274 = colliders_[v2209 + 9u];
								let v2275 = (((v2231 * bitcast<f32>(v2272.y)) + (v2235 * bitcast<f32>(v2273.x))) + (v2240 * bitcast<f32>(v2273.w)));
								let v2276 = (((v2231 * bitcast<f32>(v2272.z)) + (v2235 * bitcast<f32>(v2273.y))) + (v2240 * bitcast<f32>(v2274.x)));
								let v2277 = (((v2231 * bitcast<f32>(v2272.w)) + (v2235 * bitcast<f32>(v2273.z))) + (v2240 * bitcast<f32>(v2274.y)));
								let v2278 = (v2261 - v2258);
								let v2279 = (v2262 - v2259);
								let v2280 = (v2263 - v2260);
								let v2281 = (v2264 - v2258);
								let v2282 = (v2265 - v2259);
								let v2283 = (v2266 - v2260);
								let v2284 = ((v2279 * v2283) - (v2280 * v2282));
								let v2285 = ((v2280 * v2281) - (v2278 * v2283));
								let v2286 = ((v2278 * v2282) - (v2279 * v2281));
								let v2287 = (v2258 - v2275);
								let v2288 = (v2259 - v2276);
								let v2289 = (v2260 - v2277);
								let v2290 = (v2261 - v2275);
								let v2291 = (v2262 - v2276);
								let v2292 = (v2263 - v2277);
								let v2293 = (v2264 - v2275);
								let v2294 = (v2265 - v2276);
								let v2295 = (v2266 - v2277);
								let v2296 = max(((v2286 * ((v2290 * v2294) - (v2293 * v2291))) + ((v2284 * ((v2291 * v2295) - (v2294 * v2292))) + (v2285 * ((v2293 * v2292) - (v2290 * v2295))))), 1e-30f);
								let v2297 = max(((v2286 * ((v2293 * v2288) - (v2287 * v2294))) + ((v2284 * ((v2294 * v2289) - (v2288 * v2295))) + (v2285 * ((v2287 * v2295) - (v2293 * v2289))))), 1e-30f);
								let v2298 = max(((v2286 * ((v2287 * v2291) - (v2290 * v2288))) + ((v2284 * ((v2288 * v2292) - (v2291 * v2289))) + (v2285 * ((v2290 * v2289) - (v2287 * v2292))))), 1e-30f);
								let v2299 = (1f / (v2298 + (v2296 + v2297)));
								let v2300 = (v2296 * v2299);
								let v2301 = (v2297 * v2299);
								let v2302 = (v2298 * v2299);
								let v2303 = colliders_[v2209 + 2u];
								let v2304 = v2303.x + v2244;
								let v2305 = pool_[v2304];
								let v2306 = pool_[v2304 + 1u];
								let v2307 = pool_[v2304 + 2u];
								let v2308 = ((bitcast<f32>(v2307.x) * v2302) + ((bitcast<f32>(v2305.x) * v2300) + (bitcast<f32>(v2306.x) * v2301)));
								let v2309 = ((bitcast<f32>(v2307.y) * v2302) + ((bitcast<f32>(v2305.y) * v2300) + (bitcast<f32>(v2306.y) * v2301)));
								let v2310 = ((bitcast<f32>(v2307.z) * v2302) + ((bitcast<f32>(v2305.z) * v2300) + (bitcast<f32>(v2306.z) * v2301)));
								let v2311 = colliders_[v2209 + 5u];
								let v2312 = colliders_[v2209 + 6u];
								let v2313 = (((bitcast<f32>(v2311.x) * v2308) + (bitcast<f32>(v2311.w) * v2309)) + (v2310 * bitcast<f32>(v2312.z)));
								let v2314 = (((bitcast<f32>(v2311.y) * v2308) + (bitcast<f32>(v2312.x) * v2309)) + (v2310 * bitcast<f32>(v2312.w)));
								let v2315 = (((bitcast<f32>(v2311.z) * v2308) + (bitcast<f32>(v2312.y) * v2309)) + (v2310 * bitcast<f32>(v2272.x)));
								v2223 = (((v2230 * v2313) + (v2234 * v2314)) + (v2239 * v2315));
								v2224 = (((v2228 * v2313) + (v2233 * v2314)) + (v2238 * v2315));
								v2225 = (((v2227 * v2313) + (v2232 * v2314)) + (v2237 * v2315));
							}
							let v2316 = (v2205 * ((v2219 + v2225) - v2185));
							let v2317 = (v2205 * ((v2220 + v2224) - v2186));
							let v2318 = (v2205 * ((v2221 + v2223) - v2187));
							let v2319 = (v2204 * v2316);
							let v2320 = (v2204 * v2317);
							let v2321 = (v2204 * v2318);
							let v2322 = colliders_[v2209 + 24u];
							let v2323 = bitcast<f32>(v2322.z);
							if (!(v2323 == 0f)) {
								if (!((((v2319 * v2319) + (v2320 * v2320)) + (v2321 * v2321)) == 0f)) {
									let v2324 = (1f / v2323);
									let v2325 = (v2324 * ((v2218 * v2320) - (v2217 * v2321)));
									let v2326 = (v2324 * ((v2216 * v2321) - (v2218 * v2319)));
									let v2327 = (v2324 * ((v2217 * v2319) - (v2216 * v2320)));
									let v2328 = signature_[15u].x;
									let v2329 = v2328 * 2u + v2207 * 31u;
									let v2330 = wide_from_float(min(max((v2319 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2331 = u32(atomicAdd(&impulse_sums_[v2329 * 2u], i32(v2330.x)));
									let v2332 = (u32((v2331 > (v2330.x ^ 4294967295u))) + vec2u(v2330.y >> 0u, 0u).x);
									if (v2332 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 1u], i32(v2332));
									}
									let v2333 = wide_from_float(min(max((v2320 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2334 = u32(atomicAdd(&impulse_sums_[v2329 * 2u + 2u], i32(v2333.x)));
									let v2335 = (u32((v2334 > (v2333.x ^ 4294967295u))) + vec2u(v2333.y >> 0u, 0u).x);
									if (v2335 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 3u], i32(v2335));
									}
									let v2336 = wide_from_float(min(max((v2321 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2337 = u32(atomicAdd(&impulse_sums_[v2329 * 2u + 4u], i32(v2336.x)));
									let v2338 = (u32((v2337 > (v2336.x ^ 4294967295u))) + vec2u(v2336.y >> 0u, 0u).x);
									if (v2338 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 5u], i32(v2338));
									}
									let v2339 = wide_from_float(min(max((v2325 * 16777216f), (-1e+15f)), 1e+15f));
									let v2340 = u32(atomicAdd(&impulse_sums_[v2329 * 2u + 6u], i32(v2339.x)));
									let v2341 = (u32((v2340 > (v2339.x ^ 4294967295u))) + vec2u(v2339.y >> 0u, 0u).x);
									if (v2341 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 7u], i32(v2341));
									}
									let v2342 = wide_from_float(min(max((v2326 * 16777216f), (-1e+15f)), 1e+15f));
									let v2343 = u32(atomicAdd(&impulse_sums_[v2329 * 2u + 8u], i32(v2342.x)));
									let v2344 = (u32((v2343 > (v2342.x ^ 4294967295u))) + vec2u(v2342.y >> 0u, 0u).x);
									if (v2344 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 9u], i32(v2344));
									}
									let v2345 = wide_from_float(min(max((v2327 * 16777216f), (-1e+15f)), 1e+15f));
									let v2346 = u32(atomicAdd(&impulse_sums_[v2329 * 2u + 10u], i32(v2345.x)));
									let v2347 = (u32((v2346 > (v2345.x ^ 4294967295u))) + vec2u(v2345.y >> 0u, 0u).x);
									if (v2347 != 0u) {
										atomicAdd(&impulse_sums_[v2329 * 2u + 11u], i32(v2347));
									}
								}
							}
							v2201 = (v2187 + v2318);
							v2202 = (v2186 + v2317);
							v2203 = (v2185 + v2316);
						}
						v2197 = v2203;
						v2198 = v2202;
						v2199 = v2201;
					}
					let v2348 = stack[102u];
					var v2349 = v2199;
					var v2350 = v2198;
					var v2351 = v2197;
					if (v2348 > 1u) {
						let v2352 = (v37 * 2.4f);
						let v2353 = stack[109u];
						let v2354 = ((v2353 & 2097152u) != 0u);
						var v2355 = 1u;
						var v2356 = false;
						var v2357 = bool();
						loop {
							let v2358 = v2355;
							let v2359 = v2356;
							let v2360 = v2358 * 2u;
							let v2361 = stack[v2360 * 4u + 103u];
							let v2362 = bitcast<f32>(v2361);
							let v2363 = stack[v2360 * 4u + 104u];
							let v2364 = bitcast<f32>(v2363);
							let v2365 = stack[v2360 * 4u + 105u];
							let v2366 = bitcast<f32>(v2365);
							let v2367 = stack[v2360 * 4u + 109u];
							let v2368 = ((v2367 & 2097152u) == 0u);
							let v2369 = stack[v2360 * 4u + 108u];
							let v2370 = (v2369 == 4294967295u);
							let v2371 = ((v2367 & 1048576u) != 0u);
							var v2372 = 0u;
							var v2373 = v2359;
							var v2374 = bool();
							loop {
								let v2375 = v2372;
								let v2376 = v2373;
								let v2377 = v2375 * 2u;
								let v2378 = stack[v2377 * 4u + 103u];
								let v2379 = stack[v2377 * 4u + 104u];
								let v2380 = stack[v2377 * 4u + 105u];
								let v2381 = (((v2362 * bitcast<f32>(v2378)) + (v2364 * bitcast<f32>(v2379))) + (v2366 * bitcast<f32>(v2380)));
								var v2382 = true;
								if (v2381 <= (-0.999f)) {
									let v2383 = stack[v2360 * 4u + 106u];
									let v2384 = stack[v2377 * 4u + 106u];
									v2382 = (!((bitcast<f32>(v2383) + bitcast<f32>(v2384)) > v2352));
								}
								var v2385 = true;
								if v2368 {
									let v2386 = stack[v2377 * 4u + 109u];
									v2385 = select(v2354, true, ((v2386 & 2097152u) != 0u));
								}
								let v2387 = stack[v2377 * 4u + 108u];
								var v2388 = false;
								if (!((v2369 == v2387) & v2385)) {
									let v2389 = ((v2381 >= 0.999f) & (v2370 | (v2387 == 4294967295u)));
									var v2390 = (!v2389);
									if (!select(v2371, true, v2389)) {
										let v2391 = stack[v2377 * 4u + 109u];
										v2390 = select(((abs(v2381) > 0.1f) & v2382), true, ((v2391 & 1048576u) != 0u));
									}
									v2388 = v2390;
								}
								let v2392 = (v2376 | v2388);
								let v2393 = (v2375 + 1u);
								if (v2393 == v2358) {
									v2374 = v2392;
									break;
								}
								else {
									v2372 = v2393;
									v2373 = v2392;
									continue;
								}
							}
							let v2394 = (v2358 + 1u);
							if (v2394 == v2348) {
								v2357 = v2374;
								break;
							}
							else {
								v2355 = v2394;
								v2356 = v2374;
								continue;
							}
						}
						var v2395 = v2199;
						var v2396 = v2198;
						var v2397 = v2197;
						if v2357 {
							let v2398 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2399 = (signature_[13u].z == 0u);
							var v2400 = f32();
							var v2401 = f32();
							var v2402 = f32();
							var v2403 = f32();
							var v2404 = f32();
							var v2405 = f32();
							var v2406 = v2399;
							if (!v2399) {
								let v2407 = stack[108u];
								var v2408 = f32();
								var v2409 = f32();
								var v2410 = f32();
								var v2411 = f32();
								var v2412 = f32();
								var v2413 = f32();
								var v2414 = true;
								if (v2407 != 4294967295u) {
									let v2415 = signature_[13u].x;
									let v2416 = v2415 + (v2407 & 4095u) * 27u;
									let v2417 = colliders_[v2416 + 22u];
									let v2418 = colliders_[v2416 + 23u];
									let v2419 = bitcast<f32>(v2418.y);
									let v2420 = bitcast<f32>(v2418.z);
									let v2421 = bitcast<f32>(v2418.w);
									let v2422 = colliders_[v2416 + 21u];
									let v2423 = (v45 - bitcast<f32>(v2422.w));
									let v2424 = (v46 - bitcast<f32>(v2417.x));
									let v2425 = (v47 - bitcast<f32>(v2417.y));
									let v2426 = (bitcast<f32>(v2417.z) + ((v2420 * v2425) - (v2421 * v2424)));
									let v2427 = (bitcast<f32>(v2417.w) + ((v2421 * v2423) - (v2419 * v2425)));
									let v2428 = (bitcast<f32>(v2418.x) + ((v2419 * v2424) - (v2420 * v2423)));
									let v2429 = colliders_[v2416 + 2u];
									var v2430 = 0f;
									var v2431 = 0f;
									var v2432 = 0f;
									if (!(bitcast<f32>(v2429.z) == 0f)) {
										let v2433 = colliders_[v2416 + 19u];
										let v2434 = bitcast<f32>(v2433.z);
										let v2435 = bitcast<f32>(v2433.w);
										let v2436 = colliders_[v2416 + 20u];
										let v2437 = bitcast<f32>(v2436.x);
										let v2438 = (((v2423 * v2434) + (v2424 * v2435)) + (v2425 * v2437));
										let v2439 = bitcast<f32>(v2436.y);
										let v2440 = bitcast<f32>(v2436.z);
										let v2441 = bitcast<f32>(v2436.w);
										let v2442 = (((v2423 * v2439) + (v2424 * v2440)) + (v2425 * v2441));
										let v2443 = colliders_[v2416 + 21u];
										let v2444 = bitcast<f32>(v2443.x);
										let v2445 = bitcast<f32>(v2443.y);
										let v2446 = bitcast<f32>(v2443.z);
										let v2447 = (((v2423 * v2444) + (v2424 * v2445)) + (v2425 * v2446));
										let v2448 = colliders_[v2416 + 2u];
										let v2449 = bitcast<f32>(v2448.w);
										let v2450 = colliders_[v2416];
										let v2451 = (((v2407 | (v2353 << 12u)) >> 12u) * 3u);
										let v2452 = v2450.z + v2451;
										let v2453 = pool_[v2452];
										let v2454 = bitcast<f32>(v2453.x);
										let v2455 = bitcast<f32>(v2453.y);
										let v2456 = bitcast<f32>(v2453.z);
										let v2457 = pool_[v2452 + 1u];
										let v2458 = bitcast<f32>(v2457.x);
										let v2459 = bitcast<f32>(v2457.y);
										let v2460 = bitcast<f32>(v2457.z);
										let v2461 = pool_[v2452 + 2u];
										let v2462 = bitcast<f32>(v2461.x);
										let v2463 = bitcast<f32>(v2461.y);
										let v2464 = bitcast<f32>(v2461.z);
										var v2465 = v2454;
										var v2466 = v2455;
										var v2467 = v2456;
										var v2468 = v2458;
										var v2469 = v2459;
										var v2470 = v2460;
										var v2471 = v2462;
										var v2472 = v2463;
										var v2473 = v2464;
										if (!(v2449 == 0f)) {
											let v2474 = colliders_[v2416 + 2u];
											let v2475 = v2474.x + v2451;
											let v2476 = pool_[v2475];
											let v2477 = pool_[v2475 + 1u];
											let v2478 = pool_[v2475 + 2u];
											v2465 = (v2454 - (v2449 * bitcast<f32>(v2476.x)));
											v2466 = (v2455 - (v2449 * bitcast<f32>(v2476.y)));
											v2467 = (v2456 - (v2449 * bitcast<f32>(v2476.z)));
											v2468 = (v2458 - (v2449 * bitcast<f32>(v2477.x)));
											v2469 = (v2459 - (v2449 * bitcast<f32>(v2477.y)));
											v2470 = (v2460 - (v2449 * bitcast<f32>(v2477.z)));
											v2471 = (v2462 - (v2449 * bitcast<f32>(v2478.x)));
											v2472 = (v2463 - (v2449 * bitcast<f32>(v2478.y)));
											v2473 = (v2464 - (v2449 * bitcast<f32>(v2478.z)));
										}
										let v2479 = colliders_[v2416 + 7u];
										let v2480 = colliders_[v2416 + 8u];
										let v2481 = colliders_[v2416 + 9u];
										let v2482 = (((v2438 * bitcast<f32>(v2479.y)) + (v2442 * bitcast<f32>(v2480.x))) + (v2447 * bitcast<f32>(v2480.w)));
										let v2483 = (((v2438 * bitcast<f32>(v2479.z)) + (v2442 * bitcast<f32>(v2480.y))) + (v2447 * bitcast<f32>(v2481.x)));
										let v2484 = (((v2438 * bitcast<f32>(v2479.w)) + (v2442 * bitcast<f32>(v2480.z))) + (v2447 * bitcast<f32>(v2481.y)));
										let v2485 = (v2468 - v2465);
										let v2486 = (v2469 - v2466);
										let v2487 = (v2470 - v2467);
										let v2488 = (v2471 - v2465);
										let v2489 = (v2472 - v2466);
										let v2490 = (v2473 - v2467);
										let v2491 = ((v2486 * v2490) - (v2487 * v2489));
										let v2492 = ((v2487 * v2488) - (v2485 * v2490));
										let v2493 = ((v2485 * v2489) - (v2486 * v2488));
										let v2494 = (v2465 - v2482);
										let v2495 = (v2466 - v2483);
										let v2496 = (v2467 - v2484);
										let v2497 = (v2468 - v2482);
										let v2498 = (v2469 - v2483);
										let v2499 = (v2470 - v2484);
										let v2500 = (v2471 - v2482);
										let v2501 = (v2472 - v2483);
										let v2502 = (v2473 - v2484);
										let v2503 = max(((v2493 * ((v2497 * v2501) - (v2500 * v2498))) + ((v2491 * ((v2498 * v2502) - (v2501 * v2499))) + (v2492 * ((v2500 * v2499) - (v2497 * v2502))))), 1e-30f);
										let v2504 = max(((v2493 * ((v2500 * v2495) - (v2494 * v2501))) + ((v2491 * ((v2501 * v2496) - (v2495 * v2502))) + (v2492 * ((v2494 * v2502) - (v2500 * v2496))))), 1e-30f);
										let v2505 = max(((v2493 * ((v2494 * v2498) - (v2497 * v2495))) + ((v2491 * ((v2495 * v2499) - (v2498 * v2496))) + (v2492 * ((v2497 * v2496) - (v2494 * v2499))))), 1e-30f);
										let v2506 = (1f / (v2505 + (v2503 + v2504)));
										let v2507 = (v2503 * v2506);
										let v2508 = (v2504 * v2506);
										let v2509 = (v2505 * v2506);
										let v2510 = colliders_[v2416 + 2u];
										let v2511 = v2510.x + v2451;
										let v2512 = pool_[v2511];
										let v2513 = pool_[v2511 + 1u];
										let v2514 = pool_[v2511 + 2u];
										let v2515 = ((bitcast<f32>(v2514.x) * v2509) + ((bitcast<f32>(v2512.x) * v2507) + (bitcast<f32>(v2513.x) * v2508)));
										let v2516 = ((bitcast<f32>(v2514.y) * v2509) + ((bitcast<f32>(v2512.y) * v2507) + (bitcast<f32>(v2513.y) * v2508)));
										let v2517 = ((bitcast<f32>(v2514.z) * v2509) + ((bitcast<f32>(v2512.z) * v2507) + (bitcast<f32>(v2513.z) * v2508)));
										let v2518 = colliders_[v2416 + 5u];
										let v2519 = colliders_[v2416 + 6u];
										let v2520 = (((bitcast<f32>(v2518.x) * v2515) + (bitcast<f32>(v2518.w) * v2516)) + (v2517 * bitcast<f32>(v2519.z)));
										let v2521 = (((bitcast<f32>(v2518.y) * v2515) + (bitcast<f32>(v2519.x) * v2516)) + (v2517 * bitcast<f32>(v2519.w)));
										let v2522 = (((bitcast<f32>(v2518.z) * v2515) + (bitcast<f32>(v2519.y) * v2516)) + (v2517 * bitcast<f32>(v2479.x)));
										v2430 = (((v2437 * v2520) + (v2441 * v2521)) + (v2446 * v2522));
										v2431 = (((v2435 * v2520) + (v2440 * v2521)) + (v2445 * v2522));
										v2432 = (((v2434 * v2520) + (v2439 * v2521)) + (v2444 * v2522));
									}
									let v2523 = bitcast<f32>(signature_[6u].z);
									let v2524 = bitcast<f32>(signature_[6u].w);
									let v2525 = bitcast<f32>(signature_[7u].x);
									let v2526 = bitcast<f32>(signature_[5u].w);
									let v2527 = bitcast<f32>(signature_[6u].x);
									let v2528 = bitcast<f32>(signature_[6u].y);
									let v2529 = (v311 + bitcast<f32>(signature_[1u].y));
									let v2530 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2529 * v2526)));
									let v2531 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2529 * v2527)));
									let v2532 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2529 * v2528)));
									v2408 = (v2428 + v2430);
									v2409 = (v2427 + v2431);
									v2410 = (v2426 + v2432);
									v2411 = (v2526 + ((v2524 * v2532) - (v2525 * v2531)));
									v2412 = (v2527 + ((v2525 * v2530) - (v2523 * v2532)));
									v2413 = (v2528 + ((v2523 * v2531) - (v2524 * v2530)));
									v2414 = false;
								}
								v2400 = v2408;
								v2401 = v2409;
								v2402 = v2410;
								v2403 = v2411;
								v2404 = v2412;
								v2405 = v2413;
								v2406 = v2414;
							}
							var v2533 = v2405;
							var v2534 = v2404;
							var v2535 = v2403;
							var v2536 = v2402;
							var v2537 = v2401;
							var v2538 = v2400;
							if v2406 {
								let v2539 = (v311 + bitcast<f32>(signature_[1u].y));
								let v2540 = bitcast<f32>(signature_[6u].z);
								let v2541 = bitcast<f32>(signature_[6u].w);
								let v2542 = bitcast<f32>(signature_[7u].x);
								let v2543 = bitcast<f32>(signature_[5u].w);
								let v2544 = bitcast<f32>(signature_[6u].x);
								let v2545 = bitcast<f32>(signature_[6u].y);
								let v2546 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2539 * v2543)));
								let v2547 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2539 * v2544)));
								let v2548 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2539 * v2545)));
								let v2549 = (v2543 + ((v2541 * v2548) - (v2542 * v2547)));
								let v2550 = (v2544 + ((v2542 * v2546) - (v2540 * v2548)));
								let v2551 = (v2545 + ((v2540 * v2547) - (v2541 * v2546)));
								v2533 = v2551;
								v2534 = v2550;
								v2535 = v2549;
								v2536 = v2549;
								v2537 = v2550;
								v2538 = v2551;
							}
							let v2552 = (v2197 - v2536);
							let v2553 = (v2198 - v2537);
							let v2554 = (v2199 - v2538);
							let v2555 = signature_[13u].x;
							var v2556 = 0u;
							var v2557 = sqrt((((v2552 * v2552) + (v2553 * v2553)) + (v2554 * v2554)));
							var v2558 = f32();
							loop {
								let v2559 = v2556;
								let v2560 = v2557;
								let v2561 = v2559 * 2u;
								let v2562 = stack[v2561 * 4u + 108u];
								var v2563 = v2533;
								var v2564 = v2534;
								var v2565 = v2535;
								if (!select((v2562 == 4294967295u), true, v2399)) {
									let v2566 = v2555 + (v2562 & 4095u) * 27u;
									let v2567 = colliders_[v2566 + 22u];
									let v2568 = colliders_[v2566 + 23u];
									let v2569 = bitcast<f32>(v2568.y);
									let v2570 = bitcast<f32>(v2568.z);
									let v2571 = bitcast<f32>(v2568.w);
									let v2572 = colliders_[v2566 + 21u];
									let v2573 = (v45 - bitcast<f32>(v2572.w));
									let v2574 = (v46 - bitcast<f32>(v2567.x));
									let v2575 = (v47 - bitcast<f32>(v2567.y));
									let v2576 = (bitcast<f32>(v2567.z) + ((v2570 * v2575) - (v2571 * v2574)));
									let v2577 = (bitcast<f32>(v2567.w) + ((v2571 * v2573) - (v2569 * v2575)));
									let v2578 = (bitcast<f32>(v2568.x) + ((v2569 * v2574) - (v2570 * v2573)));
									let v2579 = colliders_[v2566 + 2u];
									var v2580 = 0f;
									var v2581 = 0f;
									var v2582 = 0f;
									if (!(bitcast<f32>(v2579.z) == 0f)) {
										let v2583 = stack[v2561 * 4u + 109u];
										let v2584 = colliders_[v2566 + 19u];
										let v2585 = bitcast<f32>(v2584.z);
										let v2586 = bitcast<f32>(v2584.w);
										let v2587 = colliders_[v2566 + 20u];
										let v2588 = bitcast<f32>(v2587.x);
										let v2589 = (((v2573 * v2585) + (v2574 * v2586)) + (v2575 * v2588));
										let v2590 = bitcast<f32>(v2587.y);
										let v2591 = bitcast<f32>(v2587.z);
										let v2592 = bitcast<f32>(v2587.w);
										let v2593 = (((v2573 * v2590) + (v2574 * v2591)) + (v2575 * v2592));
										let v2594 = colliders_[v2566 + 21u];
										let v2595 = bitcast<f32>(v2594.x);
										let v2596 = bitcast<f32>(v2594.y);
										let v2597 = bitcast<f32>(v2594.z);
										let v2598 = (((v2573 * v2595) + (v2574 * v2596)) + (v2575 * v2597));
										let v2599 = colliders_[v2566 + 2u];
										let v2600 = bitcast<f32>(v2599.w);
										let v2601 = colliders_[v2566];
										let v2602 = ((((v2583 << 12u) | v2562) >> 12u) * 3u);
										let v2603 = v2601.z + v2602;
										let v2604 = pool_[v2603];
										let v2605 = bitcast<f32>(v2604.x);
										let v2606 = bitcast<f32>(v2604.y);
										let v2607 = bitcast<f32>(v2604.z);
										let v2608 = pool_[v2603 + 1u];
										let v2609 = bitcast<f32>(v2608.x);
										let v2610 = bitcast<f32>(v2608.y);
										let v2611 = bitcast<f32>(v2608.z);
										let v2612 = pool_[v2603 + 2u];
										let v2613 = bitcast<f32>(v2612.x);
										let v2614 = bitcast<f32>(v2612.y);
										let v2615 = bitcast<f32>(v2612.z);
										var v2616 = v2605;
										var v2617 = v2606;
										var v2618 = v2607;
										var v2619 = v2609;
										var v2620 = v2610;
										var v2621 = v2611;
										var v2622 = v2613;
										var v2623 = v2614;
										var v2624 = v2615;
										if (!(v2600 == 0f)) {
											let v2625 = colliders_[v2566 + 2u];
											let v2626 = v2625.x + v2602;
											let v2627 = pool_[v2626];
											let v2628 = pool_[v2626 + 1u];
											let v2629 = pool_[v2626 + 2u];
											v2616 = (v2605 - (v2600 * bitcast<f32>(v2627.x)));
											v2617 = (v2606 - (v2600 * bitcast<f32>(v2627.y)));
											v2618 = (v2607 - (v2600 * bitcast<f32>(v2627.z)));
											v2619 = (v2609 - (v2600 * bitcast<f32>(v2628.x)));
											v2620 = (v2610 - (v2600 * bitcast<f32>(v2628.y)));
											v2621 = (v2611 - (v2600 * bitcast<f32>(v2628.z)));
											v2622 = (v2613 - (v2600 * bitcast<f32>(v2629.x)));
											v2623 = (v2614 - (v2600 * bitcast<f32>(v2629.y)));
											v2624 = (v2615 - (v2600 * bitcast<f32>(v2629.z)));
										}
										let v2630 = colliders_[v2566 + 7u];
										let v2631 = colliders_[v2566 + 8u];
										let v2632 = colliders_[v2566 + 9u];
										let v2633 = (((v2589 * bitcast<f32>(v2630.y)) + (v2593 * bitcast<f32>(v2631.x))) + (v2598 * bitcast<f32>(v2631.w)));
										let v2634 = (((v2589 * bitcast<f32>(v2630.z)) + (v2593 * bitcast<f32>(v2631.y))) + (v2598 * bitcast<f32>(v2632.x)));
										let v2635 = (((v2589 * bitcast<f32>(v2630.w)) + (v2593 * bitcast<f32>(v2631.z))) + (v2598 * bitcast<f32>(v2632.y)));
										let v2636 = (v2619 - v2616);
										let v2637 = (v2620 - v2617);
										let v2638 = (v2621 - v2618);
										let v2639 = (v2622 - v2616);
										let v2640 = (v2623 - v2617);
										let v2641 = (v2624 - v2618);
										let v2642 = ((v2637 * v2641) - (v2638 * v2640));
										let v2643 = ((v2638 * v2639) - (v2636 * v2641));
										let v2644 = ((v2636 * v2640) - (v2637 * v2639));
										let v2645 = (v2616 - v2633);
										let v2646 = (v2617 - v2634);
										let v2647 = (v2618 - v2635);
										let v2648 = (v2619 - v2633);
										let v2649 = (v2620 - v2634);
										let v2650 = (v2621 - v2635);
										let v2651 = (v2622 - v2633);
										let v2652 = (v2623 - v2634);
										let v2653 = (v2624 - v2635);
										let v2654 = max(((v2644 * ((v2648 * v2652) - (v2651 * v2649))) + ((v2642 * ((v2649 * v2653) - (v2652 * v2650))) + (v2643 * ((v2651 * v2650) - (v2648 * v2653))))), 1e-30f);
										let v2655 = max(((v2644 * ((v2651 * v2646) - (v2645 * v2652))) + ((v2642 * ((v2652 * v2647) - (v2646 * v2653))) + (v2643 * ((v2645 * v2653) - (v2651 * v2647))))), 1e-30f);
										let v2656 = max(((v2644 * ((v2645 * v2649) - (v2648 * v2646))) + ((v2642 * ((v2646 * v2650) - (v2649 * v2647))) + (v2643 * ((v2648 * v2647) - (v2645 * v2650))))), 1e-30f);
										let v2657 = (1f / (v2656 + (v2654 + v2655)));
										let v2658 = (v2654 * v2657);
										let v2659 = (v2655 * v2657);
										let v2660 = (v2656 * v2657);
										let v2661 = colliders_[v2566 + 2u];
										let v2662 = v2661.x + v2602;
										let v2663 = pool_[v2662];
										let v2664 = pool_[v2662 + 1u];
										let v2665 = pool_[v2662 + 2u];
										let v2666 = ((bitcast<f32>(v2665.x) * v2660) + ((bitcast<f32>(v2663.x) * v2658) + (bitcast<f32>(v2664.x) * v2659)));
										let v2667 = ((bitcast<f32>(v2665.y) * v2660) + ((bitcast<f32>(v2663.y) * v2658) + (bitcast<f32>(v2664.y) * v2659)));
										let v2668 = ((bitcast<f32>(v2665.z) * v2660) + ((bitcast<f32>(v2663.z) * v2658) + (bitcast<f32>(v2664.z) * v2659)));
										let v2669 = colliders_[v2566 + 5u];
										let v2670 = colliders_[v2566 + 6u];
										let v2671 = (((bitcast<f32>(v2669.x) * v2666) + (bitcast<f32>(v2669.w) * v2667)) + (v2668 * bitcast<f32>(v2670.z)));
										let v2672 = (((bitcast<f32>(v2669.y) * v2666) + (bitcast<f32>(v2670.x) * v2667)) + (v2668 * bitcast<f32>(v2670.w)));
										let v2673 = (((bitcast<f32>(v2669.z) * v2666) + (bitcast<f32>(v2670.y) * v2667)) + (v2668 * bitcast<f32>(v2630.x)));
										v2580 = (((v2588 * v2671) + (v2592 * v2672)) + (v2597 * v2673));
										v2581 = (((v2586 * v2671) + (v2591 * v2672)) + (v2596 * v2673));
										v2582 = (((v2585 * v2671) + (v2590 * v2672)) + (v2595 * v2673));
									}
									v2563 = (v2578 + v2580);
									v2564 = (v2577 + v2581);
									v2565 = (v2576 + v2582);
								}
								let v2674 = (v2565 - v2536);
								let v2675 = (v2564 - v2537);
								let v2676 = (v2563 - v2538);
								let v2677 = max((sqrt((((v2674 * v2674) + (v2675 * v2675)) + (v2676 * v2676))) * 1e+02f), v2560);
								let v2678 = (v2559 + 1u);
								if (v2678 == v2348) {
									v2558 = v2677;
									break;
								}
								else {
									v2556 = v2678;
									v2557 = v2677;
									continue;
								}
							}
							let v2679 = ((v41 * 0.6f) * sqrt((abs(v49) / v2398)));
							var v2680 = v2199;
							var v2681 = v2198;
							var v2682 = v2197;
							if (!(v2558 >= v2679)) {
								let v2683 = (((1f - (v2558 / v2679)) * 0.5f) / f32(v2348));
								let v2684 = (v2398 * v2683);
								let v2685 = wide_from_float(min(max((v2684 * 16777216f), (-1e+15f)), 1e+15f));
								let v2686 = (v2685.x ^ 4294967295u);
								let v2687 = vec2u(v2685.y >> 0u, 0u).x;
								let v2688 = signature_[15u].x;
								let v2689 = signature_[14u].x;
								var v2690 = 0u;
								var v2691 = v2199;
								var v2692 = v2198;
								var v2693 = v2197;
								var v2694 = f32();
								var v2695 = f32();
								var v2696 = f32();
								loop {
									let v2697 = v2690;
									let v2698 = v2691;
									let v2699 = v2692;
									let v2700 = v2693;
									let v2701 = v2697 * 2u;
									let v2702 = stack[v2701 * 4u + 108u];
									let v2703 = (v2702 == 4294967295u);
									let v2704 = (!v2703);
									var v2705 = v2533;
									var v2706 = v2534;
									var v2707 = v2535;
									if (!select(v2703, true, v2399)) {
										let v2708 = v2555 + (v2702 & 4095u) * 27u;
										let v2709 = colliders_[v2708 + 22u];
										let v2710 = colliders_[v2708 + 23u];
										let v2711 = bitcast<f32>(v2710.y);
										let v2712 = bitcast<f32>(v2710.z);
										let v2713 = bitcast<f32>(v2710.w);
										let v2714 = colliders_[v2708 + 21u];
										let v2715 = (v45 - bitcast<f32>(v2714.w));
										let v2716 = (v46 - bitcast<f32>(v2709.x));
										let v2717 = (v47 - bitcast<f32>(v2709.y));
										let v2718 = (bitcast<f32>(v2709.z) + ((v2712 * v2717) - (v2713 * v2716)));
										let v2719 = (bitcast<f32>(v2709.w) + ((v2713 * v2715) - (v2711 * v2717)));
										let v2720 = (bitcast<f32>(v2710.x) + ((v2711 * v2716) - (v2712 * v2715)));
										let v2721 = colliders_[v2708 + 2u];
										var v2722 = 0f;
										var v2723 = 0f;
										var v2724 = 0f;
										if (!(bitcast<f32>(v2721.z) == 0f)) {
											let v2725 = stack[v2701 * 4u + 109u];
											let v2726 = colliders_[v2708 + 19u];
											let v2727 = bitcast<f32>(v2726.z);
											let v2728 = bitcast<f32>(v2726.w);
											let v2729 = colliders_[v2708 + 20u];
											let v2730 = bitcast<f32>(v2729.x);
											let v2731 = (((v2715 * v2727) + (v2716 * v2728)) + (v2717 * v2730));
											let v2732 = bitcast<f32>(v2729.y);
											let v2733 = bitcast<f32>(v2729.z);
											let v2734 = bitcast<f32>(v2729.w);
											let v2735 = (((v2715 * v2732) + (v2716 * v2733)) + (v2717 * v2734));
											let v2736 = colliders_[v2708 + 21u];
											let v2737 = bitcast<f32>(v2736.x);
											let v2738 = bitcast<f32>(v2736.y);
											let v2739 = bitcast<f32>(v2736.z);
											let v2740 = (((v2715 * v2737) + (v2716 * v2738)) + (v2717 * v2739));
											let v2741 = colliders_[v2708 + 2u];
											let v2742 = bitcast<f32>(v2741.w);
											let v2743 = colliders_[v2708];
											let v2744 = ((((v2725 << 12u) | v2702) >> 12u) * 3u);
											let v2745 = v2743.z + v2744;
											let v2746 = pool_[v2745];
											let v2747 = bitcast<f32>(v2746.x);
											let v2748 = bitcast<f32>(v2746.y);
											let v2749 = bitcast<f32>(v2746.z);
											let v2750 = pool_[v2745 + 1u];
											let v2751 = bitcast<f32>(v2750.x);
											let v2752 = bitcast<f32>(v2750.y);
											let v2753 = bitcast<f32>(v2750.z);
											let v2754 = pool_[v2745 + 2u];
											let v2755 = bitcast<f32>(v2754.x);
											let v2756 = bitcast<f32>(v2754.y);
											let v2757 = bitcast<f32>(v2754.z);
											var v2758 = v2747;
											var v2759 = v2748;
											var v2760 = v2749;
											var v2761 = v2751;
											var v2762 = v2752;
											var v2763 = v2753;
											var v2764 = v2755;
											var v2765 = v2756;
											var v2766 = v2757;
											if (!(v2742 == 0f)) {
												let v2767 = colliders_[v2708 + 2u];
												let v2768 = v2767.x + v2744;
												let v2769 = pool_[v2768];
												let v2770 = pool_[v2768 + 1u];
												let v2771 = pool_[v2768 + 2u];
												v2758 = (v2747 - (v2742 * bitcast<f32>(v2769.x)));
												v2759 = (v2748 - (v2742 * bitcast<f32>(v2769.y)));
												v2760 = (v2749 - (v2742 * bitcast<f32>(v2769.z)));
												v2761 = (v2751 - (v2742 * bitcast<f32>(v2770.x)));
												v2762 = (v2752 - (v2742 * bitcast<f32>(v2770.y)));
												v2763 = (v2753 - (v2742 * bitcast<f32>(v2770.z)));
												v2764 = (v2755 - (v2742 * bitcast<f32>(v2771.x)));
												v2765 = (v2756 - (v2742 * bitcast<f32>(v2771.y)));
												v2766 = (v2757 - (v2742 * bitcast<f32>(v2771.z)));
											}
											let v2772 = colliders_[v2708 + 7u];
											let v2773 = colliders_[v2708 + 8u];
											let v2774 = colliders_[v2708 + 9u];
											let v2775 = (((v2731 * bitcast<f32>(v2772.y)) + (v2735 * bitcast<f32>(v2773.x))) + (v2740 * bitcast<f32>(v2773.w)));
											let v2776 = (((v2731 * bitcast<f32>(v2772.z)) + (v2735 * bitcast<f32>(v2773.y))) + (v2740 * bitcast<f32>(v2774.x)));
											let v2777 = (((v2731 * bitcast<f32>(v2772.w)) + (v2735 * bitcast<f32>(v2773.z))) + (v2740 * bitcast<f32>(v2774.y)));
											let v2778 = (v2761 - v2758);
											let v2779 = (v2762 - v2759);
											let v2780 = (v2763 - v2760);
											let v2781 = (v2764 - v2758);
											let v2782 = (v2765 - v2759);
											let v2783 = (v2766 - v2760);
											let v2784 = ((v2779 * v2783) - (v2780 * v2782));
											let v2785 = ((v2780 * v2781) - (v2778 * v2783));
											let v2786 = ((v2778 * v2782) - (v2779 * v2781));
											let v2787 = (v2758 - v2775);
											let v2788 = (v2759 - v2776);
											let v2789 = (v2760 - v2777);
											let v2790 = (v2761 - v2775);
											let v2791 = (v2762 - v2776);
											let v2792 = (v2763 - v2777);
											let v2793 = (v2764 - v2775);
											let v2794 = (v2765 - v2776);
											let v2795 = (v2766 - v2777);
											let v2796 = max(((v2786 * ((v2790 * v2794) - (v2793 * v2791))) + ((v2784 * ((v2791 * v2795) - (v2794 * v2792))) + (v2785 * ((v2793 * v2792) - (v2790 * v2795))))), 1e-30f);
											let v2797 = max(((v2786 * ((v2793 * v2788) - (v2787 * v2794))) + ((v2784 * ((v2794 * v2789) - (v2788 * v2795))) + (v2785 * ((v2787 * v2795) - (v2793 * v2789))))), 1e-30f);
											let v2798 = max(((v2786 * ((v2787 * v2791) - (v2790 * v2788))) + ((v2784 * ((v2788 * v2792) - (v2791 * v2789))) + (v2785 * ((v2790 * v2789) - (v2787 * v2792))))), 1e-30f);
											let v2799 = (1f / (v2798 + (v2796 + v2797)));
											let v2800 = (v2796 * v2799);
											let v2801 = (v2797 * v2799);
											let v2802 = (v2798 * v2799);
											let v2803 = colliders_[v2708 + 2u];
											let v2804 = v2803.x + v2744;
											let v2805 = pool_[v2804];
											let v2806 = pool_[v2804 + 1u];
											let v2807 = pool_[v2804 + 2u];
											let v2808 = ((bitcast<f32>(v2807.x) * v2802) + ((bitcast<f32>(v2805.x) * v2800) + (bitcast<f32>(v2806.x) * v2801)));
											let v2809 = ((bitcast<f32>(v2807.y) * v2802) + ((bitcast<f32>(v2805.y) * v2800) + (bitcast<f32>(v2806.y) * v2801)));
											let v2810 = ((bitcast<f32>(v2807.z) * v2802) + ((bitcast<f32>(v2805.z) * v2800) + (bitcast<f32>(v2806.z) * v2801)));
											let v2811 = colliders_[v2708 + 5u];
											let v2812 = colliders_[v2708 + 6u];
											let v2813 = (((bitcast<f32>(v2811.x) * v2808) + (bitcast<f32>(v2811.w) * v2809)) + (v2810 * bitcast<f32>(v2812.z)));
											let v2814 = (((bitcast<f32>(v2811.y) * v2808) + (bitcast<f32>(v2812.x) * v2809)) + (v2810 * bitcast<f32>(v2812.w)));
											let v2815 = (((bitcast<f32>(v2811.z) * v2808) + (bitcast<f32>(v2812.y) * v2809)) + (v2810 * bitcast<f32>(v2772.x)));
											v2722 = (((v2730 * v2813) + (v2734 * v2814)) + (v2739 * v2815));
											v2723 = (((v2728 * v2813) + (v2733 * v2814)) + (v2738 * v2815));
											v2724 = (((v2727 * v2813) + (v2732 * v2814)) + (v2737 * v2815));
										}
										v2705 = (v2720 + v2722);
										v2706 = (v2719 + v2723);
										v2707 = (v2718 + v2724);
									}
									let v2816 = (v2683 * (v2707 - v2197));
									let v2817 = (v2683 * (v2706 - v2198));
									let v2818 = (v2683 * (v2705 - v2199));
									let v2819 = (v2700 + v2816);
									let v2820 = (v2699 + v2817);
									let v2821 = (v2698 + v2818);
									let v2822 = (v2398 * v2816);
									let v2823 = (v2398 * v2817);
									let v2824 = (v2398 * v2818);
									if v2704 {
										let v2825 = v2555 + v2702 * 27u;
										let v2826 = colliders_[v2825 + 24u];
										let v2827 = bitcast<f32>(v2826.z);
										if (!(v2827 == 0f)) {
											if (!((((v2822 * v2822) + (v2823 * v2823)) + (v2824 * v2824)) == 0f)) {
												let v2828 = colliders_[v2825 + 21u];
												let v2829 = colliders_[v2825 + 22u];
												let v2830 = (v45 - bitcast<f32>(v2828.w));
												let v2831 = (v46 - bitcast<f32>(v2829.x));
												let v2832 = (v47 - bitcast<f32>(v2829.y));
												let v2833 = (1f / v2827);
												let v2834 = (v2833 * ((v2823 * v2832) - (v2824 * v2831)));
												let v2835 = (v2833 * ((v2824 * v2830) - (v2822 * v2832)));
												let v2836 = (v2833 * ((v2822 * v2831) - (v2823 * v2830)));
												let v2837 = v2688 * 2u + v2702 * 31u;
												let v2838 = wide_from_float(min(max((v2822 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2839 = u32(atomicAdd(&impulse_sums_[v2837 * 2u], i32(v2838.x)));
												let v2840 = (u32((v2839 > (v2838.x ^ 4294967295u))) + vec2u(v2838.y >> 0u, 0u).x);
												if (v2840 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 1u], i32(v2840));
												}
												let v2841 = wide_from_float(min(max((v2823 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2842 = u32(atomicAdd(&impulse_sums_[v2837 * 2u + 2u], i32(v2841.x)));
												let v2843 = (u32((v2842 > (v2841.x ^ 4294967295u))) + vec2u(v2841.y >> 0u, 0u).x);
												if (v2843 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 3u], i32(v2843));
												}
												let v2844 = wide_from_float(min(max((v2824 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2845 = u32(atomicAdd(&impulse_sums_[v2837 * 2u + 4u], i32(v2844.x)));
												let v2846 = (u32((v2845 > (v2844.x ^ 4294967295u))) + vec2u(v2844.y >> 0u, 0u).x);
												if (v2846 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 5u], i32(v2846));
												}
												let v2847 = wide_from_float(min(max((v2834 * 16777216f), (-1e+15f)), 1e+15f));
												let v2848 = u32(atomicAdd(&impulse_sums_[v2837 * 2u + 6u], i32(v2847.x)));
												let v2849 = (u32((v2848 > (v2847.x ^ 4294967295u))) + vec2u(v2847.y >> 0u, 0u).x);
												if (v2849 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 7u], i32(v2849));
												}
												let v2850 = wide_from_float(min(max((v2835 * 16777216f), (-1e+15f)), 1e+15f));
												let v2851 = u32(atomicAdd(&impulse_sums_[v2837 * 2u + 8u], i32(v2850.x)));
												let v2852 = (u32((v2851 > (v2850.x ^ 4294967295u))) + vec2u(v2850.y >> 0u, 0u).x);
												if (v2852 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 9u], i32(v2852));
												}
												let v2853 = wide_from_float(min(max((v2836 * 16777216f), (-1e+15f)), 1e+15f));
												let v2854 = u32(atomicAdd(&impulse_sums_[v2837 * 2u + 10u], i32(v2853.x)));
												let v2855 = (u32((v2854 > (v2853.x ^ 4294967295u))) + vec2u(v2853.y >> 0u, 0u).x);
												if (v2855 != 0u) {
													atomicAdd(&impulse_sums_[v2837 * 2u + 11u], i32(v2855));
												}
											}
										}
										let v2856 = colliders_[v2825 + 24u];
										if (v2856.w != 4294967295u) {
											let v2857 = v2689 * 2u + v2856.w * 77u;
											let v2858 = bodies_[v2857 + 4u];
											let v2859 = bodies_[v2857 + 5u];
											let v2860 = (v45 - bitcast<f32>(v2858.y));
											let v2861 = (v46 - bitcast<f32>(v2859.x));
											let v2862 = (v47 - bitcast<f32>(v2859.y));
											let v2863 = bodies_[v2857 + 66u];
											let v2864 = (v2861 * 0f);
											let v2865 = (v2862 * 0f);
											let v2866 = (v2864 - v2865);
											let v2867 = (v2860 * 0f);
											let v2868 = (v2862 - v2867);
											let v2869 = (v2867 - v2861);
											let v2870 = bitcast<f32>(v2863.y);
											let v2871 = bodies_[v2857 + 67u];
											let v2872 = bitcast<f32>(v2871.x);
											let v2873 = bitcast<f32>(v2871.y);
											let v2874 = bodies_[v2857 + 68u];
											let v2875 = bitcast<f32>(v2874.x);
											let v2876 = bitcast<f32>(v2874.y);
											let v2877 = bodies_[v2857 + 69u];
											let v2878 = bitcast<f32>(v2877.x);
											let v2879 = bitcast<f32>(v2877.y);
											let v2880 = bodies_[v2857 + 70u];
											let v2881 = bitcast<f32>(v2880.x);
											let v2882 = bitcast<f32>(v2880.y);
											let v2883 = (((v2866 * (((v2870 * v2866) + (v2868 * v2875)) + (v2869 * v2879))) + (v2868 * (((v2872 * v2866) + (v2868 * v2876)) + (v2869 * v2881)))) + (v2869 * (((v2866 * v2873) + (v2868 * v2878)) + (v2869 * v2882))));
											let v2884 = (v2864 - v2862);
											let v2885 = (v2865 - v2867);
											let v2886 = (v2860 - v2864);
											let v2887 = (((v2884 * (((v2870 * v2884) + (v2885 * v2875)) + (v2886 * v2879))) + (v2885 * (((v2884 * v2872) + (v2885 * v2876)) + (v2886 * v2881)))) + (v2886 * (((v2884 * v2873) + (v2885 * v2878)) + (v2886 * v2882))));
											let v2888 = (v2861 - v2865);
											let v2889 = (v2865 - v2860);
											let v2890 = (v2867 - v2864);
											let v2891 = (((v2888 * (((v2870 * v2888) + (v2889 * v2875)) + (v2890 * v2879))) + (v2889 * (((v2872 * v2888) + (v2889 * v2876)) + (v2890 * v2881)))) + (v2890 * (((v2888 * v2873) + (v2889 * v2878)) + (v2890 * v2882))));
											let v2892 = v2688 * 2u + v2702 * 31u;
											let v2893 = wide_from_float(min(max(((v2684 * (bitcast<f32>(v2863.x) + ((v2891 + (v2883 + v2887)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2894 = u32(atomicAdd(&impulse_sums_[v2892 * 2u + 12u], i32(v2893.x)));
											let v2895 = (u32((v2894 > (v2893.x ^ 4294967295u))) + vec2u(v2893.y >> 0u, 0u).x);
											if (v2895 != 0u) {
												atomicAdd(&impulse_sums_[v2892 * 2u + 13u], i32(v2895));
											}
											let v2896 = u32(atomicAdd(&impulse_sums_[v2892 * 2u + 14u], i32(v2685.x)));
											let v2897 = (u32((v2896 > v2686)) + v2687);
											if (v2897 != 0u) {
												atomicAdd(&impulse_sums_[v2892 * 2u + 15u], i32(v2897));
											}
										}
									}
									let v2898 = (v2697 + 1u);
									let v2899 = stack[102u];
									if (v2898 >= v2899) {
										v2694 = v2819;
										v2695 = v2820;
										v2696 = v2821;
										break;
									}
									else {
										v2690 = v2898;
										v2691 = v2821;
										v2692 = v2820;
										v2693 = v2819;
										continue;
									}
								}
								v2680 = v2696;
								v2681 = v2695;
								v2682 = v2694;
							}
							v2395 = v2680;
							v2396 = v2681;
							v2397 = v2682;
						}
						v2349 = v2395;
						v2350 = v2396;
						v2351 = v2397;
					}
					v2188 = v2349;
					v2189 = v2350;
					v2190 = v2351;
				}
				var v2900 = v2190;
				var v2901 = v2189;
				var v2902 = v2188;
				if v64 {
					let v2903 = stack[102u];
					var v2904 = v2188;
					var v2905 = v2189;
					var v2906 = v2190;
					if ((bitcast<f32>(materials_[v57 + 1u].y) > 5e-06f) & (v2903 != 0u)) {
						let v2907 = (signature_[13u].z == 0u);
						let v2908 = signature_[13u].x;
						let v2909 = (v311 + bitcast<f32>(signature_[1u].y));
						let v2910 = bitcast<f32>(signature_[6u].z);
						let v2911 = bitcast<f32>(signature_[6u].w);
						let v2912 = bitcast<f32>(signature_[7u].x);
						let v2913 = bitcast<f32>(signature_[5u].w);
						let v2914 = bitcast<f32>(signature_[6u].x);
						let v2915 = bitcast<f32>(signature_[6u].y);
						let v2916 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2909 * v2913)));
						let v2917 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2909 * v2914)));
						let v2918 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2909 * v2915)));
						let v2919 = (v2913 + ((v2911 * v2918) - (v2912 * v2917)));
						let v2920 = (v2914 + ((v2912 * v2916) - (v2910 * v2918)));
						let v2921 = (v2915 + ((v2910 * v2917) - (v2911 * v2916)));
						let v2922 = (v37 * v38);
						let v2923 = signature_[15u].x;
						let v2924 = signature_[14u].x;
						var v2925 = 0u;
						var v2926 = v2188;
						var v2927 = v2189;
						var v2928 = v2190;
						var v2929 = f32();
						var v2930 = f32();
						var v2931 = f32();
						loop {
							let v2932 = v2925;
							let v2933 = v2926;
							let v2934 = v2927;
							let v2935 = v2928;
							let v2936 = v2932 * 2u;
							let v2937 = stack[v2936 * 4u + 103u];
							let v2938 = bitcast<f32>(v2937);
							let v2939 = stack[v2936 * 4u + 104u];
							let v2940 = bitcast<f32>(v2939);
							let v2941 = stack[v2936 * 4u + 105u];
							let v2942 = bitcast<f32>(v2941);
							let v2943 = stack[v2936 * 4u + 106u];
							let v2944 = bitcast<f32>(v2943);
							let v2945 = stack[v2936 * 4u + 107u];
							let v2946 = bitcast<f32>(v2945);
							let v2947 = stack[v2936 * 4u + 108u];
							let v2948 = (v2947 == 4294967295u);
							let v2949 = (!v2948);
							var v2950 = v2921;
							var v2951 = v2920;
							var v2952 = v2919;
							if (!select(v2948, true, v2907)) {
								let v2953 = v2908 + (v2947 & 4095u) * 27u;
								let v2954 = colliders_[v2953 + 22u];
								let v2955 = colliders_[v2953 + 23u];
								let v2956 = bitcast<f32>(v2955.y);
								let v2957 = bitcast<f32>(v2955.z);
								let v2958 = bitcast<f32>(v2955.w);
								let v2959 = colliders_[v2953 + 21u];
								let v2960 = (v45 - bitcast<f32>(v2959.w));
								let v2961 = (v46 - bitcast<f32>(v2954.x));
								let v2962 = (v47 - bitcast<f32>(v2954.y));
								let v2963 = (bitcast<f32>(v2954.z) + ((v2957 * v2962) - (v2958 * v2961)));
								let v2964 = (bitcast<f32>(v2954.w) + ((v2958 * v2960) - (v2956 * v2962)));
								let v2965 = (bitcast<f32>(v2955.x) + ((v2956 * v2961) - (v2957 * v2960)));
								let v2966 = colliders_[v2953 + 2u];
								var v2967 = 0f;
								var v2968 = 0f;
								var v2969 = 0f;
								if (!(bitcast<f32>(v2966.z) == 0f)) {
									let v2970 = stack[v2936 * 4u + 109u];
									let v2971 = colliders_[v2953 + 19u];
									let v2972 = bitcast<f32>(v2971.z);
									let v2973 = bitcast<f32>(v2971.w);
									let v2974 = colliders_[v2953 + 20u];
									let v2975 = bitcast<f32>(v2974.x);
									let v2976 = (((v2960 * v2972) + (v2961 * v2973)) + (v2962 * v2975));
									let v2977 = bitcast<f32>(v2974.y);
									let v2978 = bitcast<f32>(v2974.z);
									let v2979 = bitcast<f32>(v2974.w);
									let v2980 = (((v2960 * v2977) + (v2961 * v2978)) + (v2962 * v2979));
									let v2981 = colliders_[v2953 + 21u];
									let v2982 = bitcast<f32>(v2981.x);
									let v2983 = bitcast<f32>(v2981.y);
									let v2984 = bitcast<f32>(v2981.z);
									let v2985 = (((v2960 * v2982) + (v2961 * v2983)) + (v2962 * v2984));
									let v2986 = colliders_[v2953 + 2u];
									let v2987 = bitcast<f32>(v2986.w);
									let v2988 = colliders_[v2953];
									let v2989 = ((((v2970 << 12u) | v2947) >> 12u) * 3u);
									let v2990 = v2988.z + v2989;
									let v2991 = pool_[v2990];
									let v2992 = bitcast<f32>(v2991.x);
									let v2993 = bitcast<f32>(v2991.y);
									let v2994 = bitcast<f32>(v2991.z);
									let v2995 = pool_[v2990 + 1u];
									let v2996 = bitcast<f32>(v2995.x);
									let v2997 = bitcast<f32>(v2995.y);
									let v2998 = bitcast<f32>(v2995.z);
									let v2999 = pool_[v2990 + 2u];
									let v3000 = bitcast<f32>(v2999.x);
									let v3001 = bitcast<f32>(v2999.y);
									let v3002 = bitcast<f32>(v2999.z);
									var v3003 = v2992;
									var v3004 = v2993;
									var v3005 = v2994;
									var v3006 = v2996;
									var v3007 = v2997;
									var v3008 = v2998;
									var v3009 = v3000;
									var v3010 = v3001;
									var v3011 = v3002;
									if (!(v2987 == 0f)) {
										let v3012 = colliders_[v2953 + 2u];
										let v3013 = v3012.x + v2989;
										let v3014 = pool_[v3013];
										let v3015 = pool_[v3013 + 1u];
										let v3016 = pool_[v3013 + 2u];
										v3003 = (v2992 - (v2987 * bitcast<f32>(v3014.x)));
										v3004 = (v2993 - (v2987 * bitcast<f32>(v3014.y)));
										v3005 = (v2994 - (v2987 * bitcast<f32>(v3014.z)));
										v3006 = (v2996 - (v2987 * bitcast<f32>(v3015.x)));
										v3007 = (v2997 - (v2987 * bitcast<f32>(v3015.y)));
										v3008 = (v2998 - (v2987 * bitcast<f32>(v3015.z)));
										v3009 = (v3000 - (v2987 * bitcast<f32>(v3016.x)));
										v3010 = (v3001 - (v2987 * bitcast<f32>(v3016.y)));
										v3011 = (v3002 - (v2987 * bitcast<f32>(v3016.z)));
									}
									let v3017 = colliders_[v2953 + 7u];
									let v3018 = colliders_[v2953 + 8u];
									let v3019 = colliders_[v2953 + 9u];
									let v3020 = (((v2976 * bitcast<f32>(v3017.y)) + (v2980 * bitcast<f32>(v3018.x))) + (v2985 * bitcast<f32>(v3018.w)));
									let v3021 = (((v2976 * bitcast<f32>(v3017.z)) + (v2980 * bitcast<f32>(v3018.y))) + (v2985 * bitcast<f32>(v3019.x)));
									let v3022 = (((v2976 * bitcast<f32>(v3017.w)) + (v2980 * bitcast<f32>(v3018.z))) + (v2985 * bitcast<f32>(v3019.y)));
									let v3023 = (v3006 - v3003);
									let v3024 = (v3007 - v3004);
									let v3025 = (v3008 - v3005);
									let v3026 = (v3009 - v3003);
									let v3027 = (v3010 - v3004);
									let v3028 = (v3011 - v3005);
									let v3029 = ((v3024 * v3028) - (v3025 * v3027));
									let v3030 = ((v3025 * v3026) - (v3023 * v3028));
									let v3031 = ((v3023 * v3027) - (v3024 * v3026));
									let v3032 = (v3003 - v3020);
									let v3033 = (v3004 - v3021);
									let v3034 = (v3005 - v3022);
									let v3035 = (v3006 - v3020);
									let v3036 = (v3007 - v3021);
									let v3037 = (v3008 - v3022);
									let v3038 = (v3009 - v3020);
									let v3039 = (v3010 - v3021);
									let v3040 = (v3011 - v3022);
									let v3041 = max(((v3031 * ((v3035 * v3039) - (v3038 * v3036))) + ((v3029 * ((v3036 * v3040) - (v3039 * v3037))) + (v3030 * ((v3038 * v3037) - (v3035 * v3040))))), 1e-30f);
									let v3042 = max(((v3031 * ((v3038 * v3033) - (v3032 * v3039))) + ((v3029 * ((v3039 * v3034) - (v3033 * v3040))) + (v3030 * ((v3032 * v3040) - (v3038 * v3034))))), 1e-30f);
									let v3043 = max(((v3031 * ((v3032 * v3036) - (v3035 * v3033))) + ((v3029 * ((v3033 * v3037) - (v3036 * v3034))) + (v3030 * ((v3035 * v3034) - (v3032 * v3037))))), 1e-30f);
									let v3044 = (1f / (v3043 + (v3041 + v3042)));
									let v3045 = (v3041 * v3044);
									let v3046 = (v3042 * v3044);
									let v3047 = (v3043 * v3044);
									let v3048 = colliders_[v2953 + 2u];
									let v3049 = v3048.x + v2989;
									let v3050 = pool_[v3049];
									let v3051 = pool_[v3049 + 1u];
									let v3052 = pool_[v3049 + 2u];
									let v3053 = ((bitcast<f32>(v3052.x) * v3047) + ((bitcast<f32>(v3050.x) * v3045) + (bitcast<f32>(v3051.x) * v3046)));
									let v3054 = ((bitcast<f32>(v3052.y) * v3047) + ((bitcast<f32>(v3050.y) * v3045) + (bitcast<f32>(v3051.y) * v3046)));
									let v3055 = ((bitcast<f32>(v3052.z) * v3047) + ((bitcast<f32>(v3050.z) * v3045) + (bitcast<f32>(v3051.z) * v3046)));
									let v3056 = colliders_[v2953 + 5u];
									let v3057 = colliders_[v2953 + 6u];
									let v3058 = (((bitcast<f32>(v3056.x) * v3053) + (bitcast<f32>(v3056.w) * v3054)) + (v3055 * bitcast<f32>(v3057.z)));
									let v3059 = (((bitcast<f32>(v3056.y) * v3053) + (bitcast<f32>(v3057.x) * v3054)) + (v3055 * bitcast<f32>(v3057.w)));
									let v3060 = (((bitcast<f32>(v3056.z) * v3053) + (bitcast<f32>(v3057.y) * v3054)) + (v3055 * bitcast<f32>(v3017.x)));
									v2967 = (((v2975 * v3058) + (v2979 * v3059)) + (v2984 * v3060));
									v2968 = (((v2973 * v3058) + (v2978 * v3059)) + (v2983 * v3060));
									v2969 = (((v2972 * v3058) + (v2977 * v3059)) + (v2982 * v3060));
								}
								v2950 = (v2965 + v2967);
								v2951 = (v2964 + v2968);
								v2952 = (v2963 + v2969);
							}
							let v3061 = (((v2938 * (v2935 - v2952)) + (v2940 * (v2934 - v2951))) + (v2942 * (v2933 - v2950)));
							var v3062 = v2935;
							var v3063 = v2934;
							var v3064 = v2933;
							if (!((materials_[v57 + 4u].x != 0u) | (v3061 <= 0f))) {
								var v3065 = v2948;
								if v2949 {
									let v3066 = v2908 + v2947 * 27u;
									let v3067 = colliders_[v3066 + 24u];
									v3065 = (!(bitcast<f32>(v3067.x) >= 0f));
								}
								var v3068 = v2933;
								var v3069 = v2934;
								var v3070 = v2935;
								if v3065 {
									let v3071 = ((v311 * (((v2946 * min(max(((1.6f - (v2944 / v38)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v57 + 1u].y))) / v2922);
									let v3072 = (v3071 / (v3071 + 1f));
									let v3073 = (bitcast<f32>(materials_[v57 + 1u].x) * (v3072 * (-v3061)));
									let v3074 = (v2938 * v3073);
									let v3075 = (v2940 * v3073);
									let v3076 = (v2942 * v3073);
									var v3077 = false;
									if v2949 {
										let v3078 = v2908 + v2947 * 27u;
										let v3079 = colliders_[v3078 + 24u];
										let v3080 = bitcast<f32>(v3079.z);
										if (!(v3080 == 0f)) {
											if (!(((v3076 * v3076) + ((v3074 * v3074) + (v3075 * v3075))) == 0f)) {
												let v3081 = colliders_[v3078 + 21u];
												let v3082 = colliders_[v3078 + 22u];
												let v3083 = (v45 - bitcast<f32>(v3081.w));
												let v3084 = (v46 - bitcast<f32>(v3082.x));
												let v3085 = (v47 - bitcast<f32>(v3082.y));
												let v3086 = (1f / v3080);
												let v3087 = (v3086 * ((v3075 * v3085) - (v3076 * v3084)));
												let v3088 = (v3086 * ((v3076 * v3083) - (v3074 * v3085)));
												let v3089 = (v3086 * ((v3074 * v3084) - (v3075 * v3083)));
												let v3090 = v2923 * 2u + v2947 * 31u;
												let v3091 = wide_from_float(min(max((v3074 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3092 = u32(atomicAdd(&impulse_sums_[v3090 * 2u], i32(v3091.x)));
												let v3093 = (u32((v3092 > (v3091.x ^ 4294967295u))) + vec2u(v3091.y >> 0u, 0u).x);
												if (v3093 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 1u], i32(v3093));
												}
												let v3094 = wide_from_float(min(max((v3075 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3095 = u32(atomicAdd(&impulse_sums_[v3090 * 2u + 2u], i32(v3094.x)));
												let v3096 = (u32((v3095 > (v3094.x ^ 4294967295u))) + vec2u(v3094.y >> 0u, 0u).x);
												if (v3096 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 3u], i32(v3096));
												}
												let v3097 = wide_from_float(min(max((v3076 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3098 = u32(atomicAdd(&impulse_sums_[v3090 * 2u + 4u], i32(v3097.x)));
												let v3099 = (u32((v3098 > (v3097.x ^ 4294967295u))) + vec2u(v3097.y >> 0u, 0u).x);
												if (v3099 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 5u], i32(v3099));
												}
												let v3100 = wide_from_float(min(max((v3087 * 16777216f), (-1e+15f)), 1e+15f));
												let v3101 = u32(atomicAdd(&impulse_sums_[v3090 * 2u + 6u], i32(v3100.x)));
												let v3102 = (u32((v3101 > (v3100.x ^ 4294967295u))) + vec2u(v3100.y >> 0u, 0u).x);
												if (v3102 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 7u], i32(v3102));
												}
												let v3103 = wide_from_float(min(max((v3088 * 16777216f), (-1e+15f)), 1e+15f));
												let v3104 = u32(atomicAdd(&impulse_sums_[v3090 * 2u + 8u], i32(v3103.x)));
												let v3105 = (u32((v3104 > (v3103.x ^ 4294967295u))) + vec2u(v3103.y >> 0u, 0u).x);
												if (v3105 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 9u], i32(v3105));
												}
												let v3106 = wide_from_float(min(max((v3089 * 16777216f), (-1e+15f)), 1e+15f));
												let v3107 = u32(atomicAdd(&impulse_sums_[v3090 * 2u + 10u], i32(v3106.x)));
												let v3108 = (u32((v3107 > (v3106.x ^ 4294967295u))) + vec2u(v3106.y >> 0u, 0u).x);
												if (v3108 != 0u) {
													atomicAdd(&impulse_sums_[v3090 * 2u + 11u], i32(v3108));
												}
											}
										}
										let v3109 = colliders_[v3078 + 24u];
										v3077 = (v3109.w != 4294967295u);
									}
									if ((v3072 > 0.01f) & v3077) {
										let v3110 = (v3072 * bitcast<f32>(materials_[v57 + 1u].x));
										let v3111 = v2908 + v2947 * 27u;
										let v3112 = colliders_[v3111 + 24u];
										if (v3112.w != 4294967295u) {
											let v3113 = v2924 * 2u + v3112.w * 77u;
											let v3114 = bodies_[v3113 + 4u];
											let v3115 = bodies_[v3113 + 5u];
											let v3116 = (v45 - bitcast<f32>(v3114.y));
											let v3117 = (v46 - bitcast<f32>(v3115.x));
											let v3118 = (v47 - bitcast<f32>(v3115.y));
											let v3119 = ((v2942 * v3117) - (v2940 * v3118));
											let v3120 = ((v2938 * v3118) - (v2942 * v3116));
											let v3121 = ((v2940 * v3116) - (v2938 * v3117));
											let v3122 = bodies_[v3113 + 66u];
											let v3123 = bodies_[v3113 + 67u];
											let v3124 = bodies_[v3113 + 68u];
											let v3125 = bodies_[v3113 + 69u];
											let v3126 = bodies_[v3113 + 70u];
											let v3127 = ((v3119 * (((bitcast<f32>(v3122.y) * v3119) + (v3120 * bitcast<f32>(v3124.x))) + (v3121 * bitcast<f32>(v3125.y)))) + (v3120 * (((bitcast<f32>(v3123.x) * v3119) + (v3120 * bitcast<f32>(v3124.y))) + (v3121 * bitcast<f32>(v3126.x)))));
											let v3128 = v2923 * 2u + v2947 * 31u;
											let v3129 = ((v3110 * (bitcast<f32>(v3122.x) + (v3127 + (v3121 * (((v3119 * bitcast<f32>(v3123.y)) + (v3120 * bitcast<f32>(v3125.x))) + (v3121 * bitcast<f32>(v3126.y))))))) * 16777216f);
											let v3130 = wide_from_float(min(max(v3129, (-1e+15f)), 1e+15f));
											let v3131 = u32(atomicAdd(&impulse_sums_[v3128 * 2u + 12u], i32(v3130.x)));
											let v3132 = (u32((v3131 > (v3130.x ^ 4294967295u))) + vec2u(v3130.y >> 0u, 0u).x);
											if (v3132 != 0u) {
												atomicAdd(&impulse_sums_[v3128 * 2u + 13u], i32(v3132));
											}
											let v3133 = wide_from_float(min(max((v3110 * 16777216f), (-1e+15f)), 1e+15f));
											let v3134 = u32(atomicAdd(&impulse_sums_[v3128 * 2u + 14u], i32(v3133.x)));
											let v3135 = (u32((v3134 > (v3133.x ^ 4294967295u))) + vec2u(v3133.y >> 0u, 0u).x);
											if (v3135 != 0u) {
												atomicAdd(&impulse_sums_[v3128 * 2u + 15u], i32(v3135));
											}
										}
									}
									let v3136 = (v3061 * v3072);
									v3068 = (v2933 - (v2942 * v3136));
									v3069 = (v2934 - (v2940 * v3136));
									v3070 = (v2935 - (v2938 * v3136));
								}
								v3062 = v3070;
								v3063 = v3069;
								v3064 = v3068;
							}
							let v3137 = (v2932 + 1u);
							let v3138 = stack[102u];
							if (v3137 >= v3138) {
								v2929 = v3062;
								v2930 = v3063;
								v2931 = v3064;
								break;
							}
							else {
								v2925 = v3137;
								v2926 = v3064;
								v2927 = v3063;
								v2928 = v3062;
								continue;
							}
						}
						v2904 = v2931;
						v2905 = v2930;
						v2906 = v2929;
					}
					v2900 = v2906;
					v2901 = v2905;
					v2902 = v2904;
				}
				v315 = v2902;
				v316 = v2901;
				v317 = v2900;
				v318 = false;
			}
			var v3139 = v315;
			var v3140 = v316;
			var v3141 = v317;
			if v318 {
				var v3142 = f32();
				var v3143 = f32();
				var v3144 = true;
				if (!(v227 > 0f)) {
					let v3145 = (v49 * 2f);
					let v3146 = ((v3145 * v222) - v225);
					let v3147 = ((v3145 * v221) - v224);
					let v3148 = ((v3145 * v220) - v223);
					let v3149 = (v41 * v41);
					let v3150 = (1f / v3149);
					let v3151 = (((v226 - (sqrt(((v3146 * v3146) + ((v3147 * v3147) + (v3148 * v3148)))) * 2f)) - ((v3150 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v226 - (v3150 * ((v38 * 12f) * sqrt((((v308 * v308) + (v309 * v309)) + (v310 * v310)))))), 0f) * 0.11f));
					v3142 = ((min(max((2f - (sqrt(((v222 * v222) + ((v221 * v221) + (v220 * v220)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3151, 0f));
					v3143 = v3149;
					v3144 = false;
				}
				var v3152 = v3143;
				var v3153 = v3142;
				if v3144 {
					v3152 = (v41 * v41);
					v3153 = (min((0.4f / (sqrt(((v222 * v222) + ((v221 * v221) + (v220 * v220)))) + 1e-06f)), 1f) * (-v227));
				}
				let v3154 = (v3153 * 2f);
				let v3155 = ((v3152 * v39) * v311);
				v3139 = (v55 + (v314 + (v3155 * ((v222 * v3154) - v225))));
				v3140 = (v54 + (v313 + (v3155 * ((v221 * v3154) - v224))));
				v3141 = (v53 + (v312 + (v3155 * ((v220 * v3154) - v223))));
			}
			var v3156 = v3139;
			var v3157 = v3140;
			var v3158 = v3141;
			if v64 {
				let v3159 = neighbor_count_[v69];
				var v3160 = v3141;
				var v3161 = v3140;
				var v3162 = v3139;
				if (v3159 == 4294967295u) {
					let v3163 = signature_[22u].z;
					let v3164 = v3163 + v34;
					let v3165 = point_[v3164];
					let v3166 = (v3165.w + 2654435769u);
					let v3167 = (((v3166 >> 16u) ^ v3166) * 2246822507u);
					let v3168 = (((v3167 >> 13u) ^ v3167) * 3266489909u);
					let v3169 = ((v3168 >> 16u) ^ v3168);
					let v3170 = ((v37 * 3e+01f) * 0.577f);
					let v3171 = (v3170 * ((f32((v3169 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3172 = (v3170 * ((f32(((v3169 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3173 = (v3170 * ((f32(((v3168 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3174 = min(max((1f - (((v3139 * v3173) + ((v3141 * v3171) + (v3140 * v3172))) / max(((v3173 * v3173) + ((v3171 * v3171) + (v3172 * v3172))), 1e-30f))), 0f), 1f);
					v3160 = (v3141 + (v3171 * v3174));
					v3161 = (v3140 + (v3172 * v3174));
					v3162 = (v3139 + (v3173 * v3174));
				}
				let v3175 = (v45 + (v311 * v3160));
				let v3176 = (v46 + (v311 * v3161));
				let v3177 = (v47 + (v311 * v3162));
				let v3178 = bitcast<f32>(signature_[1u].y);
				let v3179 = (v37 * 0.98f);
				var v3180 = v3177;
				var v3181 = v3176;
				var v3182 = v3175;
				var v3183 = v3162;
				var v3184 = v3161;
				var v3185 = v3160;
				if v233 {
					let v3186 = bitcast<f32>(signature_[6u].z);
					let v3187 = bitcast<f32>(signature_[6u].w);
					let v3188 = bitcast<f32>(signature_[7u].x);
					let v3189 = (((v3186 * v3186) + (v3187 * v3187)) + (v3188 * v3188));
					var v3190 = f32();
					var v3191 = f32();
					var v3192 = f32();
					var v3193 = f32();
					var v3194 = f32();
					var v3195 = f32();
					var v3196 = f32();
					var v3197 = f32();
					var v3198 = f32();
					var v3199 = true;
					if (!((abs(v3178) * v3189) < 1e-20f)) {
						let v3200 = sqrt(v3189);
						let v3201 = (v3200 * (-v3178));
						let v3202 = (1f / v3200);
						let v3203 = (v3186 * v3202);
						let v3204 = (v3187 * v3202);
						let v3205 = (v3188 * v3202);
						let v3206 = (abs(v3201) < 0.03f);
						var v3207 = f32();
						var v3208 = true;
						if (!v3206) {
							v3207 = sin(v3201);
							v3208 = false;
						}
						var v3209 = v3207;
						if v3208 {
							v3209 = (v3201 * (1f - ((v3201 * v3201) / 6f)));
						}
						let v3210 = select((1f - cos(v3201)), (v3201 * (v3209 * 0.5f)), v3206);
						let v3211 = bitcast<f32>(signature_[2u].w);
						let v3212 = bitcast<f32>(signature_[3u].x);
						let v3213 = bitcast<f32>(signature_[3u].y);
						let v3214 = ((v3204 * v3213) - (v3205 * v3212));
						let v3215 = ((v3205 * v3211) - (v3203 * v3213));
						let v3216 = ((v3203 * v3212) - (v3204 * v3211));
						let v3217 = bitcast<f32>(signature_[3u].z);
						let v3218 = bitcast<f32>(signature_[3u].w);
						let v3219 = bitcast<f32>(signature_[4u].x);
						let v3220 = ((v3204 * v3219) - (v3205 * v3218));
						let v3221 = ((v3205 * v3217) - (v3203 * v3219));
						let v3222 = ((v3203 * v3218) - (v3204 * v3217));
						let v3223 = bitcast<f32>(signature_[4u].y);
						let v3224 = bitcast<f32>(signature_[4u].z);
						let v3225 = bitcast<f32>(signature_[4u].w);
						let v3226 = ((v3204 * v3225) - (v3205 * v3224));
						let v3227 = ((v3205 * v3223) - (v3203 * v3225));
						let v3228 = ((v3203 * v3224) - (v3204 * v3223));
						v3190 = ((v3225 + (v3209 * v3228)) + (v3210 * ((v3203 * v3227) - (v3204 * v3226))));
						v3191 = ((v3224 + (v3209 * v3227)) + (v3210 * ((v3205 * v3226) - (v3203 * v3228))));
						v3192 = ((v3223 + (v3209 * v3226)) + (v3210 * ((v3204 * v3228) - (v3205 * v3227))));
						v3193 = ((v3219 + (v3209 * v3222)) + (v3210 * ((v3203 * v3221) - (v3204 * v3220))));
						v3194 = ((v3218 + (v3209 * v3221)) + (v3210 * ((v3205 * v3220) - (v3203 * v3222))));
						v3195 = ((v3217 + (v3209 * v3220)) + (v3210 * ((v3204 * v3222) - (v3205 * v3221))));
						v3196 = ((v3211 + (v3209 * v3214)) + (v3210 * ((v3204 * v3216) - (v3205 * v3215))));
						v3197 = ((v3212 + (v3209 * v3215)) + (v3210 * ((v3205 * v3214) - (v3203 * v3216))));
						v3198 = ((v3213 + (v3209 * v3216)) + (v3210 * ((v3203 * v3215) - (v3204 * v3214))));
						v3199 = false;
					}
					var v3229 = v3198;
					var v3230 = v3197;
					var v3231 = v3196;
					var v3232 = v3195;
					var v3233 = v3194;
					var v3234 = v3193;
					var v3235 = v3192;
					var v3236 = v3191;
					var v3237 = v3190;
					if v3199 {
						v3229 = bitcast<f32>(signature_[3u].y);
						v3230 = bitcast<f32>(signature_[3u].x);
						v3231 = bitcast<f32>(signature_[2u].w);
						v3232 = bitcast<f32>(signature_[3u].z);
						v3233 = bitcast<f32>(signature_[3u].w);
						v3234 = bitcast<f32>(signature_[4u].x);
						v3235 = bitcast<f32>(signature_[4u].y);
						v3236 = bitcast<f32>(signature_[4u].z);
						v3237 = bitcast<f32>(signature_[4u].w);
					}
					let v3238 = bitcast<f32>(signature_[5u].w);
					let v3239 = bitcast<f32>(signature_[6u].x);
					let v3240 = bitcast<f32>(signature_[6u].y);
					let v3241 = (bitcast<f32>(signature_[5u].x) - (v3178 * v3238));
					let v3242 = (bitcast<f32>(signature_[5u].y) - (v3178 * v3239));
					let v3243 = (bitcast<f32>(signature_[5u].z) - (v3178 * v3240));
					let v3244 = (v3175 - v3241);
					let v3245 = (v3176 - v3242);
					let v3246 = (v3177 - v3243);
					let v3247 = (((v3231 * v3244) + (v3230 * v3245)) + (v3229 * v3246));
					let v3248 = (((v3232 * v3244) + (v3233 * v3245)) + (v3234 * v3246));
					let v3249 = (((v3235 * v3244) + (v3236 * v3245)) + (v3237 * v3246));
					let v3250 = max((bitcast<f32>(signature_[7u].y) - v3179), 0f);
					let v3251 = max((bitcast<f32>(signature_[7u].z) - v3179), 0f);
					let v3252 = max((bitcast<f32>(signature_[7u].w) - v3179), 0f);
					var v3253 = v3177;
					var v3254 = v3176;
					var v3255 = v3175;
					var v3256 = v3162;
					var v3257 = v3161;
					var v3258 = v3160;
					if ((!(abs(v3249) <= v3252)) | ((!(abs(v3247) <= v3250)) | (!(abs(v3248) <= v3251)))) {
						let v3259 = min(max(v3247, (-v3250)), v3250);
						let v3260 = min(max(v3248, (-v3251)), v3251);
						let v3261 = min(max(v3249, (-v3252)), v3252);
						let v3262 = ((v3235 * v3261) + ((v3231 * v3259) + (v3232 * v3260)));
						let v3263 = ((v3236 * v3261) + ((v3230 * v3259) + (v3233 * v3260)));
						let v3264 = ((v3237 * v3261) + ((v3229 * v3259) + (v3234 * v3260)));
						let v3265 = (v3238 + ((v3187 * v3264) - (v3188 * v3263)));
						let v3266 = (v3239 + ((v3188 * v3262) - (v3186 * v3264)));
						let v3267 = (v3240 + ((v3186 * v3263) - (v3187 * v3262)));
						let v3268 = (v3160 - v3265);
						let v3269 = (v3161 - v3266);
						let v3270 = (v3162 - v3267);
						let v3271 = (select((-0f), 1f, (v3259 == v3247)) * ((v3229 * v3270) + ((v3231 * v3268) + (v3230 * v3269))));
						let v3272 = (select((-0f), 1f, (v3260 == v3248)) * ((v3234 * v3270) + ((v3232 * v3268) + (v3233 * v3269))));
						let v3273 = (select((-0f), 1f, (v3261 == v3249)) * ((v3237 * v3270) + ((v3235 * v3268) + (v3236 * v3269))));
						v3253 = (v3243 + v3264);
						v3254 = (v3242 + v3263);
						v3255 = (v3241 + v3262);
						v3256 = (v3267 + ((v3237 * v3273) + ((v3229 * v3271) + (v3234 * v3272))));
						v3257 = (v3266 + ((v3236 * v3273) + ((v3230 * v3271) + (v3233 * v3272))));
						v3258 = (v3265 + ((v3235 * v3273) + ((v3231 * v3271) + (v3232 * v3272))));
					}
					v3180 = v3253;
					v3181 = v3254;
					v3182 = v3255;
					v3183 = v3256;
					v3184 = v3257;
					v3185 = v3258;
				}
				var v3274 = true;
				if v300 {
					let v3275 = (v3182 - v45);
					let v3276 = (v3181 - v46);
					let v3277 = (v3180 - v47);
					let v3278 = v299 * 2u + v34;
					let v3279 = nearby_[v3278];
					let v3280 = (bitcast<f32>(v3279.y) - sqrt((((v3275 * v3275) + (v3276 * v3276)) + (v3277 * v3277))));
					var v3281 = true;
					if (!(v3280 > (v37 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v3282 = signature_[23u].z;
						let v3283 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
						let v3284 = v3282 * 4u + v3283;
						near_colliders_[v3284] = v34;
						v3281 = false;
					}
					var v3285 = false;
					if v3281 {
						nearby_[v3278].y = bitcast<u32>(v3280);
						v3285 = true;
					}
					v3274 = v3285;
				}
				var v3286 = v3160;
				var v3287 = v3161;
				var v3288 = v3162;
				if v3274 {
					let v3289 = signature_[22u].z;
					let v3290 = v3289 + v34;
					point_[v3290].x = bitcast<u32>(v3182);
					point_[v3290].y = bitcast<u32>(v3181);
					point_[v3290].z = bitcast<u32>(v3180);
					v3286 = v3185;
					v3287 = v3184;
					v3288 = v3183;
				}
				v3156 = min(max(v3288, (-1e+15f)), 1e+15f);
				v3157 = min(max(v3287, (-1e+15f)), 1e+15f);
				v3158 = min(max(v3286, (-1e+15f)), 1e+15f);
			}
			let v3291 = signature_[24u].z;
			let v3292 = v3291 + v34;
			motion_next_[v3292] = vec4u(bitcast<u32>(v3158), bitcast<u32>(v3157), bitcast<u32>(v3156), v52.w);
		}
	}
}
