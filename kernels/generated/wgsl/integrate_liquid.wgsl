@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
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
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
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
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = (1f / (v71 * v71));
				let v73 = signature_[22u].x;
				let v74 = (signature_[22u].y == 0u);
				let v75 = select(0f, v72, v74);
				let v76 = (v48 * v48);
				let v77 = (signature_[2u].z == 0u);
				let v78 = (v76 * (v76 * (v75 * select(4.4444447f, 3.2258065f, v77))));
				let v79 = bitcast<f32>(materials_[v66 + 1u].y);
				let v80 = select(0.07846711f, 0.05230768f, v77);
				let v81 = ((v76 * v80) * max(((v47 * (v50 * 0.02f)) - (v79 * (v72 * 1e+01f))), 0f));
				let v82 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v83 = signature_[16u].x;
				let v84 = v83 + v34;
				let v85 = neighbors_[v84 * 4u];
				let v86 = neighbors_[v84 * 4u + 1u];
				let v87 = neighbors_[v84 * 4u + 2u];
				let v88 = neighbors_[v84 * 4u + 3u];
				let v89 = signature_[17u].z;
				let v90 = (v89 > 2097152u);
				var v91 = 0u;
				if v90 {
					let v92 = v83 + u32(i32(((v89 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v93 = v92 * 4u + v34;
					let v94 = neighbors_[v93];
					v91 = v94;
				}
				var v95 = 0f;
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				if (v82 != 0u) {
					let v104 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v105 = (v47 * (v47 * 1e-06f));
					let v106 = (v79 * v78);
					let v107 = (((v82 + 4294967295u) / 6u) + 1u);
					let v108 = v83 * 4u + v34;
					var v109 = v88;
					var v110 = v87;
					var v111 = v86;
					var v112 = v85;
					var v113 = 0u;
					var v114 = 1u;
					var v115 = v91;
					var v116 = 0f;
					var v117 = 0f;
					var v118 = 0f;
					var v119 = 0f;
					var v120 = 0f;
					var v121 = 0f;
					var v122 = 0f;
					var v123 = 0f;
					var v124 = 0f;
					var v125 = f32();
					var v126 = f32();
					var v127 = f32();
					var v128 = f32();
					var v129 = f32();
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					loop {
						let v134 = v109;
						let v135 = v110;
						let v136 = v111;
						let v137 = v112;
						let v138 = v113;
						let v139 = v114;
						let v140 = v115;
						let v141 = v116;
						let v142 = v117;
						let v143 = v118;
						let v144 = v119;
						let v145 = v120;
						let v146 = v121;
						let v147 = v122;
						let v148 = v123;
						let v149 = v124;
						let v150 = (v137 & 2097151u);
						let v151 = (rotate_in(v136, v137, 11u) & 2097151u);
						let v152 = (v136 >> 10u);
						let v153 = (v135 & 2097151u);
						let v154 = (rotate_in(v134, v135, 11u) & 2097151u);
						let v155 = (v134 >> 10u);
						var v156 = v155;
						var v157 = v154;
						var v158 = v153;
						var v159 = v152;
						var v160 = v151;
						var v161 = v150;
						if (v140 != 0u) {
							v156 = (((v140 << 1u) & 31457280u) | v155);
							v157 = (((v140 << 5u) & 31457280u) | v154);
							v158 = (((v140 << 9u) & 31457280u) | v153);
							v159 = (((v140 << 13u) & 31457280u) | v152);
							v160 = (((v140 << 17u) & 31457280u) | v151);
							v161 = (((v140 << 21u) & 31457280u) | v150);
						}
						let v162 = (v138 + 6u);
						var v163 = v134;
						var v164 = v135;
						var v165 = v136;
						var v166 = v137;
						var v167 = v140;
						if (v162 < v82) {
							let v168 = v84 + (v139 * v89);
							let v169 = neighbors_[v168 * 4u];
							let v170 = neighbors_[v168 * 4u + 1u];
							let v171 = neighbors_[v168 * 4u + 2u];
							let v172 = neighbors_[v168 * 4u + 3u];
							var v173 = 0u;
							if v90 {
								let v174 = v108 + ((v139 + v104) * v89);
								let v175 = neighbors_[v174];
								v173 = v175;
							}
							v163 = v172;
							v164 = v171;
							v165 = v170;
							v166 = v169;
							v167 = v173;
						}
						let v176 = v51 + v161;
						let v177 = pressure_point_[v176];
						let v178 = bitcast<f32>(v177.w);
						let v179 = (bitcast<f32>(v177.x) - v54);
						let v180 = (bitcast<f32>(v177.y) - v55);
						let v181 = (bitcast<f32>(v177.z) - v56);
						let v182 = ((v179 * v179) + ((v180 * v180) + (v105 + (v181 * v181))));
						let v183 = min(max((1f - (v49 * sqrt(v182))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (v178 * v186);
						let v188 = v59 + v161;
						let v189 = motion_[v188];
						let v190 = min(max((1f - ((v76 * v182) * 0.20661156f)), 0f), 1f);
						let v191 = (v190 * v190);
						let v192 = ((((v179 * (bitcast<f32>(v189.x) - v62)) + (v180 * (bitcast<f32>(v189.y) - v63))) + (v181 * (bitcast<f32>(v189.z) - v64))) * ((v106 * (v191 * v191)) + ((1f / v182) * ((v81 * (min(max((min(v178, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v186))));
						let v193 = v51 + v160;
						let v194 = pressure_point_[v193];
						let v195 = bitcast<f32>(v194.w);
						let v196 = (bitcast<f32>(v194.x) - v54);
						let v197 = (bitcast<f32>(v194.y) - v55);
						let v198 = (bitcast<f32>(v194.z) - v56);
						let v199 = ((v196 * v196) + ((v197 * v197) + (v105 + (v198 * v198))));
						let v200 = min(max((1f - (v49 * sqrt(v199))), 0f), 1f);
						let v201 = (0.5f - v200);
						let v202 = ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v203 = ((v200 * v200) * v202);
						let v204 = (v195 * v203);
						let v205 = v59 + v160;
						let v206 = motion_[v205];
						let v207 = min(max((1f - ((v76 * v199) * 0.20661156f)), 0f), 1f);
						let v208 = (v207 * v207);
						let v209 = ((((v196 * (bitcast<f32>(v206.x) - v62)) + (v197 * (bitcast<f32>(v206.y) - v63))) + (v198 * (bitcast<f32>(v206.z) - v64))) * ((v106 * (v208 * v208)) + ((1f / v199) * ((v81 * (min(max((min(v195, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v203))));
						let v210 = v51 + v159;
						let v211 = pressure_point_[v210];
						let v212 = bitcast<f32>(v211.w);
						let v213 = (bitcast<f32>(v211.x) - v54);
						let v214 = (bitcast<f32>(v211.y) - v55);
						let v215 = (bitcast<f32>(v211.z) - v56);
						let v216 = ((v213 * v213) + ((v214 * v214) + (v105 + (v215 * v215))));
						let v217 = min(max((1f - (v49 * sqrt(v216))), 0f), 1f);
						let v218 = (0.5f - v217);
						let v219 = ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v220 = ((v217 * v217) * v219);
						let v221 = (v212 * v220);
						let v222 = v59 + v159;
						let v223 = motion_[v222];
						let v224 = min(max((1f - ((v76 * v216) * 0.20661156f)), 0f), 1f);
						let v225 = (v224 * v224);
						let v226 = ((((v213 * (bitcast<f32>(v223.x) - v62)) + (v214 * (bitcast<f32>(v223.y) - v63))) + (v215 * (bitcast<f32>(v223.z) - v64))) * ((v106 * (v225 * v225)) + ((1f / v216) * ((v81 * (min(max((min(v212, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v220))));
						let v227 = v51 + v158;
						let v228 = pressure_point_[v227];
						let v229 = bitcast<f32>(v228.w);
						let v230 = (bitcast<f32>(v228.x) - v54);
						let v231 = (bitcast<f32>(v228.y) - v55);
						let v232 = (bitcast<f32>(v228.z) - v56);
						let v233 = ((v230 * v230) + ((v231 * v231) + (v105 + (v232 * v232))));
						let v234 = min(max((1f - (v49 * sqrt(v233))), 0f), 1f);
						let v235 = (0.5f - v234);
						let v236 = ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v237 = ((v234 * v234) * v236);
						let v238 = (v229 * v237);
						let v239 = v59 + v158;
						let v240 = motion_[v239];
						let v241 = min(max((1f - ((v76 * v233) * 0.20661156f)), 0f), 1f);
						let v242 = (v241 * v241);
						let v243 = ((((v230 * (bitcast<f32>(v240.x) - v62)) + (v231 * (bitcast<f32>(v240.y) - v63))) + (v232 * (bitcast<f32>(v240.z) - v64))) * ((v106 * (v242 * v242)) + ((1f / v233) * ((v81 * (min(max((min(v229, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v237))));
						let v244 = v51 + v157;
						let v245 = pressure_point_[v244];
						let v246 = bitcast<f32>(v245.w);
						let v247 = (bitcast<f32>(v245.x) - v54);
						let v248 = (bitcast<f32>(v245.y) - v55);
						let v249 = (bitcast<f32>(v245.z) - v56);
						let v250 = ((v247 * v247) + ((v248 * v248) + (v105 + (v249 * v249))));
						let v251 = min(max((1f - (v49 * sqrt(v250))), 0f), 1f);
						let v252 = (0.5f - v251);
						let v253 = ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v254 = ((v251 * v251) * v253);
						let v255 = (v246 * v254);
						let v256 = v59 + v157;
						let v257 = motion_[v256];
						let v258 = min(max((1f - ((v76 * v250) * 0.20661156f)), 0f), 1f);
						let v259 = (v258 * v258);
						let v260 = ((((v247 * (bitcast<f32>(v257.x) - v62)) + (v248 * (bitcast<f32>(v257.y) - v63))) + (v249 * (bitcast<f32>(v257.z) - v64))) * ((v106 * (v259 * v259)) + ((1f / v250) * ((v81 * (min(max((min(v246, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v254))));
						let v261 = v51 + v156;
						let v262 = pressure_point_[v261];
						let v263 = bitcast<f32>(v262.w);
						let v264 = (bitcast<f32>(v262.x) - v54);
						let v265 = (bitcast<f32>(v262.y) - v55);
						let v266 = (bitcast<f32>(v262.z) - v56);
						let v267 = ((v264 * v264) + ((v265 * v265) + (v105 + (v266 * v266))));
						let v268 = min(max((1f - (v49 * sqrt(v267))), 0f), 1f);
						let v269 = (0.5f - v268);
						let v270 = ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v271 = ((v268 * v268) * v270);
						let v272 = ((((((v141 + (v179 * v186)) + (v196 * v203)) + (v213 * v220)) + (v230 * v237)) + (v247 * v254)) + (v264 * v271));
						let v273 = ((((((v142 + (v180 * v186)) + (v197 * v203)) + (v214 * v220)) + (v231 * v237)) + (v248 * v254)) + (v265 * v271));
						let v274 = ((((((v143 + (v181 * v186)) + (v198 * v203)) + (v215 * v220)) + (v232 * v237)) + (v249 * v254)) + (v266 * v271));
						let v275 = (v263 * v271);
						let v276 = ((((((v144 + (v179 * v187)) + (v196 * v204)) + (v213 * v221)) + (v230 * v238)) + (v247 * v255)) + (v264 * v275));
						let v277 = ((((((v145 + (v180 * v187)) + (v197 * v204)) + (v214 * v221)) + (v231 * v238)) + (v248 * v255)) + (v265 * v275));
						let v278 = ((((((v146 + (v181 * v187)) + (v198 * v204)) + (v215 * v221)) + (v232 * v238)) + (v249 * v255)) + (v266 * v275));
						let v279 = v59 + v156;
						let v280 = motion_[v279];
						let v281 = min(max((1f - ((v76 * v267) * 0.20661156f)), 0f), 1f);
						let v282 = (v281 * v281);
						let v283 = ((((v264 * (bitcast<f32>(v280.x) - v62)) + (v265 * (bitcast<f32>(v280.y) - v63))) + (v266 * (bitcast<f32>(v280.z) - v64))) * ((v106 * (v282 * v282)) + ((1f / v267) * ((v81 * (min(max((min(v263, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v271))));
						let v284 = ((((((v147 + (v179 * v192)) + (v196 * v209)) + (v213 * v226)) + (v230 * v243)) + (v247 * v260)) + (v264 * v283));
						let v285 = ((((((v148 + (v180 * v192)) + (v197 * v209)) + (v214 * v226)) + (v231 * v243)) + (v248 * v260)) + (v265 * v283));
						let v286 = ((((((v149 + (v181 * v192)) + (v198 * v209)) + (v215 * v226)) + (v232 * v243)) + (v249 * v260)) + (v266 * v283));
						if (v139 == v107) {
							v125 = v272;
							v126 = v273;
							v127 = v274;
							v128 = v276;
							v129 = v277;
							v130 = v278;
							v131 = v284;
							v132 = v285;
							v133 = v286;
							break;
						}
						else {
							v109 = v163;
							v110 = v164;
							v111 = v165;
							v112 = v166;
							v113 = v162;
							v114 = (v139 + 1u);
							v115 = v167;
							v116 = v272;
							v117 = v273;
							v118 = v274;
							v119 = v276;
							v120 = v277;
							v121 = v278;
							v122 = v284;
							v123 = v285;
							v124 = v286;
							continue;
						}
					}
					v95 = v125;
					v96 = v126;
					v97 = v127;
					v98 = v128;
					v99 = v129;
					v100 = v130;
					v101 = v131;
					v102 = v132;
					v103 = v133;
				}
				let v287 = (v48 * v80);
				let v288 = (v287 * v95);
				let v289 = (v287 * v96);
				let v290 = (v287 * v97);
				let v291 = ((v287 * v98) + (v58 * v288));
				let v292 = ((v287 * v99) + (v58 * v289));
				let v293 = ((v287 * v100) + (v58 * v290));
				let v294 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v295 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v296 = bitcast<f32>(signature_[1u].w);
					let v297 = bitcast<f32>(signature_[2u].x);
					let v298 = bitcast<f32>(signature_[2u].y);
					let v299 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v296 * v296) + (v297 * v297)) + (v298 * v298)))), 101f) / (v50 * v50)), 0.07f));
					v295 = v299;
				}
				let v300 = (v46 * 3.2f);
				let v301 = (signature_[8u].z != 0u);
				var v302 = 0u;
				if v301 {
					let v303 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v304 = bitcast<f32>(signature_[6u].z);
					let v305 = bitcast<f32>(signature_[6u].w);
					let v306 = bitcast<f32>(signature_[7u].x);
					let v307 = (((v304 * v304) + (v305 * v305)) + (v306 * v306));
					var v308 = f32();
					var v309 = f32();
					var v310 = f32();
					var v311 = f32();
					var v312 = f32();
					var v313 = f32();
					var v314 = f32();
					var v315 = f32();
					var v316 = f32();
					var v317 = true;
					if (!((abs(v303) * v307) < 1e-20f)) {
						let v318 = sqrt(v307);
						let v319 = (v318 * (-v303));
						let v320 = (1f / v318);
						let v321 = (v304 * v320);
						let v322 = (v305 * v320);
						let v323 = (v306 * v320);
						let v324 = (abs(v319) < 0.03f);
						var v325 = f32();
						var v326 = true;
						if (!v324) {
							v325 = sin(v319);
							v326 = false;
						}
						var v327 = v325;
						if v326 {
							v327 = (v319 * (1f - ((v319 * v319) / 6f)));
						}
						let v328 = select((1f - cos(v319)), (v319 * (v327 * 0.5f)), v324);
						let v329 = bitcast<f32>(signature_[2u].w);
						let v330 = bitcast<f32>(signature_[3u].x);
						let v331 = bitcast<f32>(signature_[3u].y);
						let v332 = ((v322 * v331) - (v323 * v330));
						let v333 = ((v323 * v329) - (v321 * v331));
						let v334 = ((v321 * v330) - (v322 * v329));
						let v335 = bitcast<f32>(signature_[3u].z);
						let v336 = bitcast<f32>(signature_[3u].w);
						let v337 = bitcast<f32>(signature_[4u].x);
						let v338 = ((v322 * v337) - (v323 * v336));
						let v339 = ((v323 * v335) - (v321 * v337));
						let v340 = ((v321 * v336) - (v322 * v335));
						let v341 = bitcast<f32>(signature_[4u].y);
						let v342 = bitcast<f32>(signature_[4u].z);
						let v343 = bitcast<f32>(signature_[4u].w);
						let v344 = ((v322 * v343) - (v323 * v342));
						let v345 = ((v323 * v341) - (v321 * v343));
						let v346 = ((v321 * v342) - (v322 * v341));
						v308 = ((v343 + (v327 * v346)) + (v328 * ((v321 * v345) - (v322 * v344))));
						v309 = ((v342 + (v327 * v345)) + (v328 * ((v323 * v344) - (v321 * v346))));
						v310 = ((v341 + (v327 * v344)) + (v328 * ((v322 * v346) - (v323 * v345))));
						v311 = ((v337 + (v327 * v340)) + (v328 * ((v321 * v339) - (v322 * v338))));
						v312 = ((v336 + (v327 * v339)) + (v328 * ((v323 * v338) - (v321 * v340))));
						v313 = ((v335 + (v327 * v338)) + (v328 * ((v322 * v340) - (v323 * v339))));
						v314 = ((v329 + (v327 * v332)) + (v328 * ((v322 * v334) - (v323 * v333))));
						v315 = ((v330 + (v327 * v333)) + (v328 * ((v323 * v332) - (v321 * v334))));
						v316 = ((v331 + (v327 * v334)) + (v328 * ((v321 * v333) - (v322 * v332))));
						v317 = false;
					}
					var v347 = v316;
					var v348 = v315;
					var v349 = v314;
					var v350 = v313;
					var v351 = v312;
					var v352 = v311;
					var v353 = v310;
					var v354 = v309;
					var v355 = v308;
					if v317 {
						v347 = bitcast<f32>(signature_[3u].y);
						v348 = bitcast<f32>(signature_[3u].x);
						v349 = bitcast<f32>(signature_[2u].w);
						v350 = bitcast<f32>(signature_[3u].z);
						v351 = bitcast<f32>(signature_[3u].w);
						v352 = bitcast<f32>(signature_[4u].x);
						v353 = bitcast<f32>(signature_[4u].y);
						v354 = bitcast<f32>(signature_[4u].z);
						v355 = bitcast<f32>(signature_[4u].w);
					}
					let v356 = (v54 - (bitcast<f32>(signature_[5u].x) - (v303 * bitcast<f32>(signature_[5u].w))));
					let v357 = (v55 - (bitcast<f32>(signature_[5u].y) - (v303 * bitcast<f32>(signature_[6u].x))));
					let v358 = (v56 - (bitcast<f32>(signature_[5u].z) - (v303 * bitcast<f32>(signature_[6u].y))));
					let v359 = (((v349 * v356) + (v348 * v357)) + (v347 * v358));
					let v360 = (((v350 * v356) + (v351 * v357)) + (v352 * v358));
					let v361 = (((v353 * v356) + (v354 * v357)) + (v355 * v358));
					let v362 = (bitcast<f32>(signature_[7u].y) - v300);
					let v363 = (bitcast<f32>(signature_[7u].z) - v300);
					let v364 = (bitcast<f32>(signature_[7u].w) - v300);
					var v365 = 0u;
					if (max(max((abs(v359) - v362), (abs(v360) - v363)), (abs(v361) - v364)) > 0f) {
						let v366 = ((((select(0u, 2u, (v360 > v363)) | u32((v360 < (-v363)))) << 2u) | (select(0u, 2u, (v359 > v362)) | u32((v359 < (-v362))))) | ((select(0u, 2u, (v361 > v364)) | u32((v361 < (-v364)))) << 4u));
						v365 = v366;
					}
					v302 = v365;
				}
				let v367 = signature_[23u].z;
				let v368 = (signature_[23u].w != 0u);
				var v369 = 0u;
				var v370 = 0u;
				var v371 = 0u;
				if v368 {
					let v372 = v367 * 2u + v34;
					let v373 = signature_[21u].x;
					let v374 = v373 + v34 * 2u;
					let v375 = nearby_[v372];
					v369 = v375.x;
					v370 = v89;
					v371 = v374;
				}
				let v376 = bitcast<f32>(signature_[1u].w);
				let v377 = bitcast<f32>(signature_[2u].x);
				let v378 = bitcast<f32>(signature_[2u].y);
				let v379 = bitcast<f32>(signature_[1u].x);
				let v380 = (v379 * bitcast<f32>(signature_[18u].w));
				let v381 = ((v376 * v379) + (v101 * v380));
				let v382 = ((v377 * v379) + (v102 * v380));
				let v383 = ((v378 * v379) + (v103 * v380));
				var v384 = f32();
				var v385 = f32();
				var v386 = f32();
				var v387 = true;
				if ((v369 | v302) != 0u) {
					var v388 = 0u;
					if (v302 != 0u) {
						let v389 = (v379 + bitcast<f32>(signature_[1u].y));
						let v390 = bitcast<f32>(signature_[6u].z);
						let v391 = bitcast<f32>(signature_[6u].w);
						let v392 = bitcast<f32>(signature_[7u].x);
						let v393 = (((v390 * v390) + (v391 * v391)) + (v392 * v392));
						var v394 = f32();
						var v395 = f32();
						var v396 = f32();
						var v397 = f32();
						var v398 = f32();
						var v399 = f32();
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						var v403 = true;
						if (!((abs(v389) * v393) < 1e-20f)) {
							let v404 = sqrt(v393);
							let v405 = (v404 * (-v389));
							let v406 = (1f / v404);
							let v407 = (v390 * v406);
							let v408 = (v391 * v406);
							let v409 = (v392 * v406);
							let v410 = (abs(v405) < 0.03f);
							var v411 = f32();
							var v412 = true;
							if (!v410) {
								v411 = sin(v405);
								v412 = false;
							}
							var v413 = v411;
							if v412 {
								v413 = (v405 * (1f - ((v405 * v405) / 6f)));
							}
							let v414 = select((1f - cos(v405)), (v405 * (v413 * 0.5f)), v410);
							let v415 = bitcast<f32>(signature_[2u].w);
							let v416 = bitcast<f32>(signature_[3u].x);
							let v417 = bitcast<f32>(signature_[3u].y);
							let v418 = ((v408 * v417) - (v409 * v416));
							let v419 = ((v409 * v415) - (v407 * v417));
							let v420 = ((v407 * v416) - (v408 * v415));
							let v421 = bitcast<f32>(signature_[3u].z);
							let v422 = bitcast<f32>(signature_[3u].w);
							let v423 = bitcast<f32>(signature_[4u].x);
							let v424 = ((v408 * v423) - (v409 * v422));
							let v425 = ((v409 * v421) - (v407 * v423));
							let v426 = ((v407 * v422) - (v408 * v421));
							let v427 = bitcast<f32>(signature_[4u].y);
							let v428 = bitcast<f32>(signature_[4u].z);
							let v429 = bitcast<f32>(signature_[4u].w);
							let v430 = ((v408 * v429) - (v409 * v428));
							let v431 = ((v409 * v427) - (v407 * v429));
							let v432 = ((v407 * v428) - (v408 * v427));
							v394 = ((v429 + (v413 * v432)) + (v414 * ((v407 * v431) - (v408 * v430))));
							v395 = ((v428 + (v413 * v431)) + (v414 * ((v409 * v430) - (v407 * v432))));
							v396 = ((v427 + (v413 * v430)) + (v414 * ((v408 * v432) - (v409 * v431))));
							v397 = ((v423 + (v413 * v426)) + (v414 * ((v407 * v425) - (v408 * v424))));
							v398 = ((v422 + (v413 * v425)) + (v414 * ((v409 * v424) - (v407 * v426))));
							v399 = ((v421 + (v413 * v424)) + (v414 * ((v408 * v426) - (v409 * v425))));
							v400 = ((v415 + (v413 * v418)) + (v414 * ((v408 * v420) - (v409 * v419))));
							v401 = ((v416 + (v413 * v419)) + (v414 * ((v409 * v418) - (v407 * v420))));
							v402 = ((v417 + (v413 * v420)) + (v414 * ((v407 * v419) - (v408 * v418))));
							v403 = false;
						}
						var v433 = v402;
						var v434 = v401;
						var v435 = v400;
						var v436 = v399;
						var v437 = v398;
						var v438 = v397;
						var v439 = v396;
						var v440 = v395;
						var v441 = v394;
						if v403 {
							v433 = bitcast<f32>(signature_[3u].y);
							v434 = bitcast<f32>(signature_[3u].x);
							v435 = bitcast<f32>(signature_[2u].w);
							v436 = bitcast<f32>(signature_[3u].z);
							v437 = bitcast<f32>(signature_[3u].w);
							v438 = bitcast<f32>(signature_[4u].x);
							v439 = bitcast<f32>(signature_[4u].y);
							v440 = bitcast<f32>(signature_[4u].z);
							v441 = bitcast<f32>(signature_[4u].w);
						}
						let v442 = (v54 - (bitcast<f32>(signature_[5u].x) - (v389 * bitcast<f32>(signature_[5u].w))));
						let v443 = (v55 - (bitcast<f32>(signature_[5u].y) - (v389 * bitcast<f32>(signature_[6u].x))));
						let v444 = (v56 - (bitcast<f32>(signature_[5u].z) - (v389 * bitcast<f32>(signature_[6u].y))));
						let v445 = (((v435 * v442) + (v434 * v443)) + (v433 * v444));
						let v446 = (((v436 * v442) + (v437 * v443)) + (v438 * v444));
						let v447 = (((v439 * v442) + (v440 * v443)) + (v441 * v444));
						let v448 = bitcast<f32>(signature_[7u].y);
						let v449 = bitcast<f32>(signature_[7u].z);
						let v450 = bitcast<f32>(signature_[7u].w);
						var v451 = v302;
						var v452 = 0u;
						var v453 = u32();
						loop {
							let v454 = v451;
							let v455 = v452;
							let v456 = countTrailingZeros(v454);
							let v457 = select(0f, 1f, (v456 < 2u));
							let v458 = select(0f, 1f, ((v456 & 30u) == 2u));
							let v459 = select(0f, 1f, (v456 > 3u));
							let v460 = ((v456 & 1u) == 0u);
							let v461 = select((-v459), v459, v460);
							let v462 = select((-v458), v458, v460);
							let v463 = select((-v457), v457, v460);
							let v464 = (((v450 * v459) + ((v448 * v457) + (v449 * v458))) + ((v447 * v461) + ((v445 * v463) + (v446 * v462))));
							let v465 = ((v439 * v461) + ((v435 * v463) + (v436 * v462)));
							let v466 = ((v440 * v461) + ((v434 * v463) + (v437 * v462)));
							let v467 = ((v441 * v461) + ((v433 * v463) + (v438 * v462)));
							var v468 = 0u;
							if (v455 != 0u) {
								var v469 = v455;
								var v470 = u32();
								loop {
									let v471 = v469;
									let v472 = (v471 + 4294967295u);
									let v473 = v472 * 2u;
									let v474 = stack[v473 * 4u + 106u];
									var v475 = v471;
									var v476 = true;
									if (bitcast<f32>(v474) > v464) {
										if (v471 < 5u) {
											let v477 = v471 * 2u;
											let v478 = stack[v473 * 4u + 103u];
											let v479 = stack[v473 * 4u + 104u];
											let v480 = stack[v473 * 4u + 105u];
											let v481 = stack[v473 * 4u + 106u];
											let v482 = stack[v473 * 4u + 107u];
											let v483 = stack[v473 * 4u + 108u];
											let v484 = stack[v473 * 4u + 109u];
											let v485 = stack[v473 * 4u + 110u];
											stack[v477 * 4u + 103u] = v478;
											stack[v477 * 4u + 104u] = v479;
											stack[v477 * 4u + 105u] = v480;
											stack[v477 * 4u + 106u] = v481;
											stack[v477 * 4u + 107u] = v482;
											stack[v477 * 4u + 108u] = v483;
											stack[v477 * 4u + 109u] = v484;
											stack[v477 * 4u + 110u] = v485;
										}
										v475 = 0u;
										v476 = (v472 == 0u);
									}
									if v476 {
										v470 = v475;
										break;
									}
									else {
										v469 = v472;
										continue;
									}
								}
								v468 = v470;
							}
							if (v468 < 5u) {
								let v486 = v468 * 2u;
								stack[v486 * 4u + 103u] = bitcast<u32>(v465);
								stack[v486 * 4u + 104u] = bitcast<u32>(v466);
								stack[v486 * 4u + 105u] = bitcast<u32>(v467);
								stack[v486 * 4u + 106u] = bitcast<u32>(v464);
								stack[v486 * 4u + 107u] = 1065353216u;
								stack[v486 * 4u + 108u] = 4294967295u;
								stack[v486 * 4u + 109u] = 0u;
								stack[v486 * 4u + 110u] = 2137108966u;
							}
							let v487 = (min(v455, 4u) + 1u);
							let v488 = ((v454 + 4294967295u) & v454);
							if (v488 == 0u) {
								v453 = v487;
								break;
							}
							else {
								v451 = v488;
								v452 = v487;
								continue;
							}
						}
						v388 = v453;
					}
					let v489 = (v369 != 0u);
					var v490 = v388;
					if v489 {
						let v491 = (v369 != 1u);
						let v492 = signature_[13u].x;
						var v493 = 0u;
						var v494 = v388;
						var v495 = u32();
						loop {
							let v496 = v493;
							let v497 = v494;
							let v498 = v371 + (v496 * v370) * 2u;
							let v499 = contacts_[v498];
							let v500 = bitcast<f32>(v499.x);
							let v501 = bitcast<f32>(v499.y);
							let v502 = bitcast<f32>(v499.z);
							let v503 = bitcast<f32>(v499.w);
							let v504 = contacts_[v498 + 1u];
							let v505 = bitcast<f32>(v504.x);
							let v506 = bitcast<f32>(v504.y);
							let v507 = bitcast<f32>(v504.z);
							let v508 = (v504.w & 4095u);
							var v509 = 0f;
							if v491 {
								let v510 = v492 + v508 * 27u;
								let v511 = colliders_[v510 + 26u];
								v509 = ((bitcast<f32>(v511.y) + bitcast<f32>(v511.z)) + bitcast<f32>(v511.w));
							}
							let v512 = (v504.w >> 12u);
							let v513 = (((v505 * v505) + (v506 * v506)) + (v507 * v507));
							let v514 = (v513 > 0f);
							let v515 = (((v500 * v505) + (v501 * v506)) + (v502 * v507));
							let v516 = ((v515 < 0f) & ((v515 * v515) > (v513 * 0.85f)));
							let v517 = select(3e+38f, v509, (v509 > 0f));
							var v518 = 0u;
							if (v497 != 0u) {
								var v519 = v497;
								var v520 = u32();
								loop {
									let v521 = v519;
									let v522 = (v521 + 4294967295u);
									let v523 = v522 * 2u;
									let v524 = stack[v523 * 4u + 106u];
									var v525 = v521;
									var v526 = true;
									if (bitcast<f32>(v524) > v503) {
										if (v521 < 5u) {
											let v527 = v521 * 2u;
											let v528 = stack[v523 * 4u + 103u];
											let v529 = stack[v523 * 4u + 104u];
											let v530 = stack[v523 * 4u + 105u];
											let v531 = stack[v523 * 4u + 106u];
											let v532 = stack[v523 * 4u + 107u];
											let v533 = stack[v523 * 4u + 108u];
											let v534 = stack[v523 * 4u + 109u];
											let v535 = stack[v523 * 4u + 110u];
											stack[v527 * 4u + 103u] = v528;
											stack[v527 * 4u + 104u] = v529;
											stack[v527 * 4u + 105u] = v530;
											stack[v527 * 4u + 106u] = v531;
											stack[v527 * 4u + 107u] = v532;
											stack[v527 * 4u + 108u] = v533;
											stack[v527 * 4u + 109u] = v534;
											stack[v527 * 4u + 110u] = v535;
										}
										v525 = 0u;
										v526 = (v522 == 0u);
									}
									if v526 {
										v520 = v525;
										break;
									}
									else {
										v519 = v522;
										continue;
									}
								}
								v518 = v520;
							}
							if (v518 < 5u) {
								let v536 = v518 * 2u;
								stack[v536 * 4u + 103u] = bitcast<u32>(v500);
								stack[v536 * 4u + 104u] = bitcast<u32>(v501);
								stack[v536 * 4u + 105u] = bitcast<u32>(v502);
								stack[v536 * 4u + 106u] = bitcast<u32>(v503);
								stack[v536 * 4u + 107u] = 1065353216u;
								stack[v536 * 4u + 108u] = v508;
								stack[v536 * 4u + 109u] = ((select(0u, 1048576u, v514) | v512) | select(0u, 2097152u, v516));
								stack[v536 * 4u + 110u] = bitcast<u32>(v517);
							}
							let v537 = (min(v497, 4u) + 1u);
							let v538 = (v496 + 1u);
							if (v538 == v369) {
								v495 = v537;
								break;
							}
							else {
								v493 = v538;
								v494 = v537;
								continue;
							}
						}
						v490 = v495;
					}
					stack[102u] = v490;
					let v539 = (v490 > 1u);
					if ((v369 != 0u) & v539) {
						var v540 = 0u;
						loop {
							let v541 = v540;
							let v542 = v541 * 2u;
							let v543 = stack[v542 * 4u + 106u];
							stack[v541 * 4u] = bitcast<u32>(bitcast<f32>(v543));
							let v544 = stack[v542 * 4u + 103u];
							let v545 = stack[v542 * 4u + 104u];
							let v546 = stack[v542 * 4u + 105u];
							stack[v541 * 4u + 1u] = v544;
							stack[v541 * 4u + 2u] = v545;
							stack[v541 * 4u + 3u] = v546;
							let v547 = (v541 + 1u);
							if (v547 == v490) {
								break;
							}
							else {
								v540 = v547;
								continue;
							}
						}
						let v548 = stack[0u];
						let v549 = bitcast<f32>(v548);
						var v550 = 0u;
						loop {
							let v551 = v550;
							let v552 = stack[v551 * 4u];
							let v553 = stack[v551 * 4u + 1u];
							let v554 = bitcast<f32>(v553);
							let v555 = stack[v551 * 4u + 2u];
							let v556 = bitcast<f32>(v555);
							let v557 = stack[v551 * 4u + 3u];
							let v558 = bitcast<f32>(v557);
							var v559 = v558;
							var v560 = v556;
							var v561 = v554;
							var v562 = bitcast<f32>(v552);
							var v563 = 0u;
							var v564 = f32();
							var v565 = f32();
							var v566 = f32();
							var v567 = f32();
							loop {
								let v568 = v559;
								let v569 = v560;
								let v570 = v561;
								let v571 = v562;
								let v572 = v563;
								let v573 = stack[v572 * 4u + 1u];
								let v574 = bitcast<f32>(v573);
								let v575 = stack[v572 * 4u + 2u];
								let v576 = bitcast<f32>(v575);
								let v577 = stack[v572 * 4u + 3u];
								let v578 = bitcast<f32>(v577);
								let v579 = min(max((((((v554 * v574) + (v556 * v576)) + (v558 * v578)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v580 = v571;
								var v581 = v570;
								var v582 = v569;
								var v583 = v568;
								if (!((v572 == v551) | (v579 == 0f))) {
									let v584 = stack[v572 * 4u];
									let v585 = bitcast<f32>(v584);
									let v586 = (max((v549 * (1f - (((v570 * v574) + (v569 * v576)) + (v568 * v578)))), 0f) + 1e-09f);
									let v587 = min(max(((((v571 - v585) * 0.5f) / v586) + 0.5f), 0f), 1f);
									let v588 = (v579 * v587);
									let v589 = (v570 + ((v574 - v570) * v588));
									let v590 = (v569 + ((v576 - v569) * v588));
									let v591 = (v568 + ((v578 - v568) * v588));
									let v592 = inverseSqrt((((v591 * v591) + ((v589 * v589) + (v590 * v590))) + 1e-30f));
									v580 = (v571 + (v588 * ((v585 - v571) - (v586 * (1f - v587)))));
									v581 = (v592 * v589);
									v582 = (v592 * v590);
									v583 = (v592 * v591);
								}
								let v593 = (v572 + 1u);
								if (v593 == v490) {
									v564 = v580;
									v565 = v581;
									v566 = v582;
									v567 = v583;
									break;
								}
								else {
									v559 = v583;
									v560 = v582;
									v561 = v581;
									v562 = v580;
									v563 = v593;
									continue;
								}
							}
							let v594 = v551 * 2u;
							stack[v594 * 4u + 106u] = bitcast<u32>(v564);
							stack[v594 * 4u + 103u] = bitcast<u32>(v565);
							stack[v594 * 4u + 104u] = bitcast<u32>(v566);
							stack[v594 * 4u + 105u] = bitcast<u32>(v567);
							let v595 = (v551 + 1u);
							if (v595 == v490) {
								break;
							}
							else {
								v550 = v595;
								continue;
							}
						}
					}
					if v539 {
						var v596 = 1u;
						loop {
							let v597 = v596;
							let v598 = v597 * 2u;
							let v599 = stack[v598 * 4u + 107u];
							let v600 = stack[v598 * 4u + 103u];
							let v601 = bitcast<f32>(v600);
							let v602 = stack[v598 * 4u + 104u];
							let v603 = bitcast<f32>(v602);
							let v604 = stack[v598 * 4u + 105u];
							let v605 = bitcast<f32>(v604);
							var v606 = bitcast<f32>(v599);
							var v607 = 0u;
							var v608 = f32();
							loop {
								let v609 = v606;
								let v610 = v607;
								let v611 = v610 * 2u;
								let v612 = stack[v611 * 4u + 103u];
								let v613 = stack[v611 * 4u + 104u];
								let v614 = stack[v611 * 4u + 105u];
								let v615 = (v609 * (1f - min(max((((((v601 * bitcast<f32>(v612)) + (v603 * bitcast<f32>(v613))) + (v605 * bitcast<f32>(v614))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v616 = (v610 + 1u);
								if (v616 == v597) {
									v608 = v615;
									break;
								}
								else {
									v606 = v615;
									v607 = v616;
									continue;
								}
							}
							stack[v598 * 4u + 107u] = bitcast<u32>(v608);
							let v617 = (v597 + 1u);
							if (v617 == v490) {
								break;
							}
							else {
								v596 = v617;
								continue;
							}
						}
					}
					let v618 = (v75 * bitcast<f32>(materials_[v66 + 1u].y));
					let v619 = ((v80 * 0.5f) / v46);
					let v620 = (v50 * v50);
					let v621 = ((v620 * v379) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v622 = motion_[v60];
					var v623 = v290;
					var v624 = v289;
					var v625 = v288;
					var v626 = v293;
					var v627 = v292;
					var v628 = v291;
					var v629 = v490;
					if ((v622.w & 268435456u) != 0u) {
						var v630 = 0u;
						var v631 = 0u;
						var v632 = 0u;
						if v368 {
							let v633 = v367 * 2u + v34;
							let v634 = signature_[21u].x;
							let v635 = v634 + v34 * 2u;
							let v636 = nearby_[v633];
							v630 = v636.x;
							v631 = v89;
							v632 = v635;
						}
						let v637 = (v46 * 4.6f);
						let v638 = neighbor_count_[v38];
						let v639 = (v638 & 1073741823u);
						var v640 = v290;
						var v641 = v289;
						var v642 = v288;
						var v643 = v293;
						var v644 = v292;
						var v645 = v291;
						var v646 = v490;
						if ((v638 != 4294967295u) & (v639 != 0u)) {
							let v647 = (v630 != 0u);
							let v648 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v649 = signature_[21u].x;
							let v650 = signature_[13u].x;
							let v651 = signature_[15u].x;
							let v652 = v83 * 4u + v34;
							var v653 = 0u;
							var v654 = 0u;
							var v655 = 0u;
							var v656 = 0u;
							var v657 = 0u;
							var v658 = 0u;
							var v659 = 0u;
							var v660 = v290;
							var v661 = v289;
							var v662 = v288;
							var v663 = v293;
							var v664 = v292;
							var v665 = v291;
							var v666 = f32();
							var v667 = f32();
							var v668 = f32();
							var v669 = f32();
							var v670 = f32();
							var v671 = f32();
							loop {
								let v672 = v653;
								let v673 = v654;
								let v674 = v655;
								let v675 = v656;
								let v676 = v657;
								let v677 = v658;
								let v678 = v659;
								let v679 = v660;
								let v680 = v661;
								let v681 = v662;
								let v682 = v663;
								let v683 = v664;
								let v684 = v665;
								let v685 = (v678 / 6u);
								var v686 = v677;
								var v687 = v676;
								var v688 = v675;
								var v689 = v674;
								var v690 = v673;
								var v691 = v672;
								if ((v685 * 4294967290u) == (0u - v678)) {
									let v692 = v84 + (v685 * v89);
									let v693 = neighbors_[v692 * 4u];
									let v694 = neighbors_[v692 * 4u + 1u];
									let v695 = neighbors_[v692 * 4u + 2u];
									let v696 = neighbors_[v692 * 4u + 3u];
									var v697 = 0u;
									if v90 {
										let v698 = v652 + ((v685 + v648) * v89);
										let v699 = neighbors_[v698];
										v697 = v699;
									}
									let v700 = (v693 & 2097151u);
									let v701 = (rotate_in(v694, v693, 11u) & 2097151u);
									let v702 = (v694 >> 10u);
									let v703 = (v695 & 2097151u);
									let v704 = (rotate_in(v696, v695, 11u) & 2097151u);
									let v705 = (v696 >> 10u);
									var v706 = v700;
									var v707 = v701;
									var v708 = v702;
									var v709 = v705;
									var v710 = v704;
									var v711 = v703;
									if (v697 != 0u) {
										v706 = (((v697 << 21u) & 31457280u) | v700);
										v707 = (((v697 << 17u) & 31457280u) | v701);
										v708 = (((v697 << 13u) & 31457280u) | v702);
										v709 = (((v697 << 1u) & 31457280u) | v705);
										v710 = (((v697 << 5u) & 31457280u) | v704);
										v711 = (((v697 << 9u) & 31457280u) | v703);
									}
									v686 = v706;
									v687 = v707;
									v688 = v708;
									v689 = v709;
									v690 = v710;
									v691 = v711;
								}
								let v712 = v51 + v686;
								let v713 = pressure_point_[v712];
								let v714 = (bitcast<f32>(v713.x) - v54);
								let v715 = (bitcast<f32>(v713.y) - v55);
								let v716 = (bitcast<f32>(v713.z) - v56);
								var v717 = 0u;
								var v718 = 0u;
								var v719 = 0u;
								if v368 {
									let v720 = v367 * 2u + v686;
									let v721 = v649 + v686 * 2u;
									let v722 = nearby_[v720];
									v717 = v722.x;
									v718 = v89;
									v719 = v721;
								}
								var v723 = 1f;
								var v724 = 0f;
								var v725 = 0f;
								var v726 = 0f;
								var v727 = 0f;
								var v728 = 0f;
								var v729 = 0f;
								var v730 = 0u;
								var v731 = 0f;
								var v732 = 0f;
								var v733 = 0f;
								if v647 {
									let v734 = (v717 != 0u);
									var v735 = 0u;
									var v736 = 1f;
									var v737 = 0f;
									var v738 = 0f;
									var v739 = 0f;
									var v740 = 0f;
									var v741 = 0f;
									var v742 = 0f;
									var v743 = 0u;
									var v744 = 0f;
									var v745 = 0f;
									var v746 = 0f;
									var v747 = f32();
									var v748 = f32();
									var v749 = f32();
									var v750 = u32();
									var v751 = f32();
									var v752 = f32();
									var v753 = f32();
									var v754 = f32();
									var v755 = f32();
									var v756 = f32();
									var v757 = f32();
									loop {
										let v758 = v735;
										let v759 = v736;
										let v760 = v737;
										let v761 = v738;
										let v762 = v739;
										let v763 = v740;
										let v764 = v741;
										let v765 = v742;
										let v766 = v743;
										let v767 = v744;
										let v768 = v745;
										let v769 = v746;
										let v770 = v632 + (v758 * v631) * 2u;
										let v771 = contacts_[v770];
										let v772 = bitcast<f32>(v771.x);
										let v773 = bitcast<f32>(v771.y);
										let v774 = bitcast<f32>(v771.z);
										let v775 = bitcast<f32>(v771.w);
										let v776 = contacts_[v770 + 1u];
										let v777 = bitcast<f32>(v776.x);
										let v778 = bitcast<f32>(v776.y);
										let v779 = bitcast<f32>(v776.z);
										var v780 = v769;
										var v781 = v768;
										var v782 = v767;
										var v783 = v766;
										var v784 = v765;
										var v785 = v764;
										var v786 = v763;
										var v787 = v762;
										var v788 = v761;
										var v789 = v760;
										var v790 = v759;
										if v734 {
											var v791 = 0u;
											var v792 = v759;
											var v793 = v760;
											var v794 = v761;
											var v795 = v762;
											var v796 = v763;
											var v797 = v764;
											var v798 = v765;
											var v799 = v766;
											var v800 = v767;
											var v801 = v768;
											var v802 = v769;
											var v803 = f32();
											var v804 = f32();
											var v805 = f32();
											var v806 = u32();
											var v807 = f32();
											var v808 = f32();
											var v809 = f32();
											var v810 = f32();
											var v811 = f32();
											var v812 = f32();
											var v813 = f32();
											loop {
												let v814 = v791;
												let v815 = v792;
												let v816 = v793;
												let v817 = v794;
												let v818 = v795;
												let v819 = v796;
												let v820 = v797;
												let v821 = v798;
												let v822 = v799;
												let v823 = v800;
												let v824 = v801;
												let v825 = v802;
												let v826 = v719 + (v814 * v718) * 2u;
												let v827 = contacts_[v826];
												let v828 = bitcast<f32>(v827.x);
												let v829 = bitcast<f32>(v827.y);
												let v830 = bitcast<f32>(v827.z);
												let v831 = bitcast<f32>(v827.w);
												let v832 = (((v772 * v828) + (v773 * v829)) + (v774 * v830));
												var v833 = v825;
												var v834 = v824;
												var v835 = v823;
												var v836 = v822;
												var v837 = v821;
												var v838 = v820;
												var v839 = v819;
												var v840 = v818;
												var v841 = v817;
												var v842 = v816;
												var v843 = v815;
												if ((!(((v775 + v831) + (((v714 * (v772 - v828)) + (v715 * (v773 - v829))) + (v716 * (v774 - v830)))) >= 0f)) & (!(min(v775, v831) <= 0f))) {
													let v844 = contacts_[v826 + 1u];
													var v845 = v815;
													var v846 = v816;
													var v847 = v817;
													var v848 = v818;
													var v849 = v819;
													var v850 = v820;
													var v851 = v821;
													var v852 = v822;
													var v853 = v823;
													var v854 = v824;
													var v855 = v825;
													if ((((v844.w ^ v776.w) & 4095u) == 0u) & (v832 < v815)) {
														v845 = v832;
														v846 = v772;
														v847 = v773;
														v848 = v774;
														v849 = v777;
														v850 = v778;
														v851 = v779;
														v852 = v776.w;
														v853 = v828;
														v854 = v829;
														v855 = v830;
													}
													v833 = v855;
													v834 = v854;
													v835 = v853;
													v836 = v852;
													v837 = v851;
													v838 = v850;
													v839 = v849;
													v840 = v848;
													v841 = v847;
													v842 = v846;
													v843 = v845;
												}
												let v856 = (v814 + 1u);
												if (v856 == v717) {
													v803 = v833;
													v804 = v834;
													v805 = v835;
													v806 = v836;
													v807 = v837;
													v808 = v838;
													v809 = v839;
													v810 = v840;
													v811 = v841;
													v812 = v842;
													v813 = v843;
													break;
												}
												else {
													v791 = v856;
													v792 = v843;
													v793 = v842;
													v794 = v841;
													v795 = v840;
													v796 = v839;
													v797 = v838;
													v798 = v837;
													v799 = v836;
													v800 = v835;
													v801 = v834;
													v802 = v833;
													continue;
												}
											}
											v780 = v803;
											v781 = v804;
											v782 = v805;
											v783 = v806;
											v784 = v807;
											v785 = v808;
											v786 = v809;
											v787 = v810;
											v788 = v811;
											v789 = v812;
											v790 = v813;
										}
										let v857 = (v758 + 1u);
										if (v857 == v630) {
											v747 = v780;
											v748 = v781;
											v749 = v782;
											v750 = v783;
											v751 = v784;
											v752 = v785;
											v753 = v786;
											v754 = v787;
											v755 = v788;
											v756 = v789;
											v757 = v790;
											break;
										}
										else {
											v735 = v857;
											v736 = v790;
											v737 = v789;
											v738 = v788;
											v739 = v787;
											v740 = v786;
											v741 = v785;
											v742 = v784;
											v743 = v783;
											v744 = v782;
											v745 = v781;
											v746 = v780;
											continue;
										}
									}
									v723 = v757;
									v724 = v756;
									v725 = v755;
									v726 = v754;
									v727 = v753;
									v728 = v752;
									v729 = v751;
									v730 = (v750 & 4095u);
									v731 = v749;
									v732 = v748;
									v733 = v747;
								}
								var v858 = v684;
								var v859 = v683;
								var v860 = v682;
								var v861 = v681;
								var v862 = v680;
								var v863 = v679;
								if (!(v723 >= (-0.05f))) {
									let v864 = min(max((((-0.05f) - v723) * 1.6666667f), 0f), 1f);
									let v865 = max((1f - (sqrt((((v714 * v714) + (v715 * v715)) + (v716 * v716))) / v637)), 0f);
									let v866 = (v731 - (v724 * v723));
									let v867 = (v732 - (v725 * v723));
									let v868 = (v733 - (v726 * v723));
									let v869 = ((v729 * v726) + ((v728 * v725) + (v727 * v724)));
									let v870 = ((v729 * v868) + ((v727 * v866) + (v728 * v867)));
									let v871 = (v869 * v869);
									let v872 = (0.5f - v865);
									let v873 = (v865 * v865);
									let v874 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v875 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v876 = ((v873 * v875) * ((v864 * v864) * (-(3f - (v864 * 2f)))));
									let v877 = (v637 * (v637 * (((v865 * v873) * ((v872 * v874) + 1.4623327f)) * (((v864 * 6f) * (1f - v864)) * 1.6666667f))));
									let v878 = (((v866 * v871) + (v727 * v870)) * v877);
									let v879 = (((v867 * v871) + (v728 * v870)) * v877);
									let v880 = (((v868 * v871) + (v729 * v870)) * v877);
									let v881 = pressure_point_[v712];
									let v882 = bitcast<f32>(v881.w);
									let v883 = (v619 * (v58 + (bitcast<f32>(materials_[v66].x) * (v882 * min(max(((v882 * 4f) + 3f), 0f), 1f)))));
									let v884 = ((v714 * v876) + v878);
									let v885 = ((v715 * v876) + v879);
									let v886 = ((v716 * v876) + v880);
									let v887 = (v684 + (v884 * v883));
									let v888 = (v683 + (v885 * v883));
									let v889 = (v682 + (v886 * v883));
									let v890 = (v681 + (v619 * v884));
									let v891 = (v680 + (v619 * v885));
									let v892 = (v679 + (v619 * v886));
									let v893 = (bitcast<f32>(materials_[v66 + 1u].x) * (v621 * (-v883)));
									let v894 = (v878 * v893);
									let v895 = (v879 * v893);
									let v896 = (v880 * v893);
									let v897 = v650 + v730 * 27u;
									let v898 = colliders_[v897 + 24u];
									let v899 = bitcast<f32>(v898.z);
									if (!(v899 == 0f)) {
										if (!(((v896 * v896) + ((v894 * v894) + (v895 * v895))) == 0f)) {
											let v900 = colliders_[v897 + 21u];
											let v901 = colliders_[v897 + 22u];
											let v902 = (v54 - bitcast<f32>(v900.w));
											let v903 = (v55 - bitcast<f32>(v901.x));
											let v904 = (v56 - bitcast<f32>(v901.y));
											let v905 = (1f / v899);
											let v906 = (v905 * ((v895 * v904) - (v896 * v903)));
											let v907 = (v905 * ((v896 * v902) - (v894 * v904)));
											let v908 = (v905 * ((v894 * v903) - (v895 * v902)));
											let v909 = v651 * 2u + v730 * 31u;
											let v910 = wide_from_float(min(max((v894 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v911 = u32(atomicAdd(&impulse_sums_[v909 * 2u], i32(v910.x)));
											let v912 = (u32((v911 > (v910.x ^ 4294967295u))) + vec2u(v910.y >> 0u, 0u).x);
											if (v912 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 1u], i32(v912));
											}
											let v913 = wide_from_float(min(max((v895 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v914 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 2u], i32(v913.x)));
											let v915 = (u32((v914 > (v913.x ^ 4294967295u))) + vec2u(v913.y >> 0u, 0u).x);
											if (v915 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 3u], i32(v915));
											}
											let v916 = wide_from_float(min(max((v896 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v917 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 4u], i32(v916.x)));
											let v918 = (u32((v917 > (v916.x ^ 4294967295u))) + vec2u(v916.y >> 0u, 0u).x);
											if (v918 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 5u], i32(v918));
											}
											let v919 = wide_from_float(min(max((v906 * 16777216f), (-1e+15f)), 1e+15f));
											let v920 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 6u], i32(v919.x)));
											let v921 = (u32((v920 > (v919.x ^ 4294967295u))) + vec2u(v919.y >> 0u, 0u).x);
											if (v921 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 7u], i32(v921));
											}
											let v922 = wide_from_float(min(max((v907 * 16777216f), (-1e+15f)), 1e+15f));
											let v923 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 8u], i32(v922.x)));
											let v924 = (u32((v923 > (v922.x ^ 4294967295u))) + vec2u(v922.y >> 0u, 0u).x);
											if (v924 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 9u], i32(v924));
											}
											let v925 = wide_from_float(min(max((v908 * 16777216f), (-1e+15f)), 1e+15f));
											let v926 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 10u], i32(v925.x)));
											let v927 = (u32((v926 > (v925.x ^ 4294967295u))) + vec2u(v925.y >> 0u, 0u).x);
											if (v927 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 11u], i32(v927));
											}
										}
									}
									v858 = v887;
									v859 = v888;
									v860 = v889;
									v861 = v890;
									v862 = v891;
									v863 = v892;
								}
								let v928 = (v678 + 1u);
								if (v928 == v639) {
									v666 = v858;
									v667 = v859;
									v668 = v860;
									v669 = v861;
									v670 = v862;
									v671 = v863;
									break;
								}
								else {
									v653 = v690;
									v654 = v689;
									v655 = v34;
									v656 = v691;
									v657 = v688;
									v658 = v687;
									v659 = v928;
									v660 = v863;
									v661 = v862;
									v662 = v861;
									v663 = v860;
									v664 = v859;
									v665 = v858;
									continue;
								}
							}
							let v929 = stack[102u];
							v640 = v671;
							v641 = v670;
							v642 = v669;
							v643 = v668;
							v644 = v667;
							v645 = v666;
							v646 = v929;
						}
						v623 = v640;
						v624 = v641;
						v625 = v642;
						v626 = v643;
						v627 = v644;
						v628 = v645;
						v629 = v646;
					}
					let v930 = bitcast<f32>(materials_[v66].x);
					let v931 = 0u * 0x01010101u;
					local1[0u] = v931;
					local1[1u] = v931;
					local1[2u] = v931;
					local1[3u] = v931;
					local1[4u] = v931;
					local1[5u] = v931;
					local1[6u] = v931;
					local1[7u] = v931;
					let v932 = 0u * 0x01010101u;
					local0[0u] = v932;
					local0[1u] = v932;
					local0[2u] = v932;
					local0[3u] = v932;
					local0[4u] = v932;
					local0[5u] = v932;
					local0[6u] = v932;
					local0[7u] = v932;
					let v933 = (v629 != 0u);
					var v934 = 0f;
					var v935 = 0f;
					var v936 = 0f;
					var v937 = 0f;
					var v938 = 0f;
					var v939 = 0f;
					if v933 {
						let v940 = (v46 * 6.4f);
						let v941 = (v940 * v940);
						let v942 = (v46 * 4.6f);
						let v943 = (1f / v942);
						let v944 = (signature_[13u].z != 0u);
						let v945 = ((signature_[17u].x + 5u) / 6u);
						let v946 = v83 + u32(i32(((v89 << 2u) * v945)) >> 2u);
						let v947 = v946 * 4u + v34;
						let v948 = (v945 << 2u);
						let v949 = signature_[21u].z;
						let v950 = v949 + v89;
						let v951 = (v58 * 2f);
						let v952 = v83 * 4u + v34;
						var v953 = 0f;
						var v954 = 0f;
						var v955 = 0f;
						var v956 = 0f;
						var v957 = 1u;
						var v958 = 0f;
						var v959 = 0f;
						var v960 = f32();
						var v961 = f32();
						var v962 = f32();
						var v963 = f32();
						var v964 = f32();
						var v965 = f32();
						loop {
							let v966 = v953;
							let v967 = v954;
							let v968 = v955;
							let v969 = v956;
							let v970 = v957;
							let v971 = v958;
							let v972 = v959;
							let v973 = countTrailingZeros(v970);
							let v974 = (v970 != 0u);
							var v975 = 1f;
							var v976 = 0f;
							var v977 = 0f;
							var v978 = 0f;
							var v979 = 0f;
							var v980 = v973;
							var v981 = 0f;
							if v974 {
								var v982 = v970;
								var v983 = 0f;
								var v984 = v973;
								var v985 = 0f;
								var v986 = 0f;
								var v987 = 0f;
								var v988 = 0f;
								var v989 = 1f;
								var v990 = u32();
								var v991 = f32();
								var v992 = f32();
								var v993 = f32();
								var v994 = f32();
								var v995 = f32();
								var v996 = f32();
								loop {
									let v997 = v982;
									let v998 = v983;
									let v999 = v984;
									let v1000 = v985;
									let v1001 = v986;
									let v1002 = v987;
									let v1003 = v988;
									let v1004 = v989;
									let v1005 = countTrailingZeros(v997);
									let v1006 = v1005 * 2u;
									let v1007 = stack[v1006 * 4u + 103u];
									let v1008 = bitcast<f32>(v1007);
									let v1009 = stack[v1006 * 4u + 104u];
									let v1010 = bitcast<f32>(v1009);
									let v1011 = stack[v1006 * 4u + 105u];
									let v1012 = bitcast<f32>(v1011);
									let v1013 = stack[v1006 * 4u + 106u];
									let v1014 = stack[v1006 * 4u + 107u];
									let v1015 = bitcast<f32>(v1014);
									let v1016 = stack[v1006 * 4u + 108u];
									let v1017 = stack[v1006 * 4u + 110u];
									let v1018 = bitcast<f32>(v1017);
									let v1019 = max(bitcast<f32>(v1013), 0f);
									let v1020 = (1u << v1005);
									var v1021 = v1019;
									var v1022 = v1004;
									if (v1020 != v970) {
										var v1023 = (v1020 ^ v970);
										var v1024 = v1019;
										var v1025 = v1004;
										var v1026 = f32();
										var v1027 = f32();
										loop {
											let v1028 = v1023;
											let v1029 = v1024;
											let v1030 = v1025;
											let v1031 = countTrailingZeros(v1028);
											let v1032 = v1031 * 2u;
											let v1033 = stack[v1032 * 4u + 103u];
											let v1034 = stack[v1032 * 4u + 104u];
											let v1035 = stack[v1032 * 4u + 105u];
											let v1036 = stack[v1032 * 4u + 106u];
											let v1037 = max((-(((v1008 * bitcast<f32>(v1033)) + (v1010 * bitcast<f32>(v1034))) + (v1012 * bitcast<f32>(v1035)))), 0f);
											let v1038 = (v1029 + (max(bitcast<f32>(v1036), 0f) * v1037));
											let v1039 = select(v1030, (v1030 * (v1037 + 1f)), (v1031 > v1005));
											let v1040 = ((v1028 + 4294967295u) & v1028);
											if (v1040 == 0u) {
												v1026 = v1038;
												v1027 = v1039;
												break;
											}
											else {
												v1023 = v1040;
												v1024 = v1038;
												v1025 = v1039;
												continue;
											}
										}
										v1021 = v1026;
										v1022 = v1027;
									}
									let v1041 = (v1015 * v1022);
									let v1042 = (v1021 * 4f);
									let v1043 = (v1003 + (v1019 * v1042));
									let v1044 = (v1002 + (v1008 * v1042));
									let v1045 = (v1001 + (v1010 * v1042));
									let v1046 = (v1000 + (v1012 * v1042));
									var v1047 = true;
									if (v997 != v970) {
										let v1048 = v999 * 2u;
										let v1049 = stack[v1048 * 4u + 110u];
										let v1050 = bitcast<f32>(v1049);
										var v1051 = bool();
										var v1052 = true;
										if (v1018 == v1050) {
											let v1053 = stack[v1048 * 4u + 108u];
											var v1054 = bool();
											var v1055 = true;
											if (v1016 != v1053) {
												v1054 = (v1016 < v1053);
												v1055 = false;
											}
											var v1056 = v1054;
											if v1055 {
												let v1057 = stack[v1048 * 4u + 103u];
												let v1058 = stack[v1048 * 4u + 104u];
												let v1059 = stack[v1048 * 4u + 105u];
												v1056 = (((((v1008 - bitcast<f32>(v1057)) * 0.31f) - (v1010 - bitcast<f32>(v1058))) + ((v1012 - bitcast<f32>(v1059)) * 0.57f)) > 0f);
											}
											v1051 = v1056;
											v1052 = false;
										}
										var v1060 = v1051;
										if v1052 {
											v1060 = (v1018 < v1050);
										}
										v1047 = v1060;
									}
									var v1061 = v999;
									var v1062 = v998;
									if v1047 {
										v1061 = v1005;
										v1062 = v1042;
									}
									let v1063 = ((v997 + 4294967295u) & v997);
									if (v1063 == 0u) {
										v990 = v1061;
										v991 = v1062;
										v992 = v1041;
										v993 = v1043;
										v994 = v1044;
										v995 = v1045;
										v996 = v1046;
										break;
									}
									else {
										v982 = v1063;
										v983 = v1062;
										v984 = v1061;
										v985 = v1046;
										v986 = v1045;
										v987 = v1044;
										v988 = v1043;
										v989 = v1041;
										continue;
									}
								}
								v975 = v992;
								v976 = v993;
								v977 = v994;
								v978 = v995;
								v979 = v996;
								v980 = v990;
								v981 = v991;
							}
							var v1064 = v971;
							var v1065 = v972;
							var v1066 = v969;
							var v1067 = v968;
							var v1068 = v967;
							var v1069 = v966;
							if ((v975 > 0.01f) & (v976 < v941)) {
								let v1070 = v980 * 2u;
								let v1071 = stack[v1070 * 4u + 103u];
								let v1072 = bitcast<f32>(v1071);
								let v1073 = stack[v1070 * 4u + 104u];
								let v1074 = bitcast<f32>(v1073);
								let v1075 = stack[v1070 * 4u + 105u];
								let v1076 = bitcast<f32>(v1075);
								let v1077 = stack[v1070 * 4u + 106u];
								let v1078 = bitcast<f32>(v1077);
								var v1079 = u32();
								var v1080 = f32();
								var v1081 = f32();
								var v1082 = f32();
								var v1083 = f32();
								var v1084 = f32();
								var v1085 = f32();
								var v1086 = f32();
								var v1087 = f32();
								var v1088 = f32();
								var v1089 = f32();
								var v1090 = true;
								if v944 {
									let v1091 = stack[v1070 * 4u + 109u];
									let v1092 = ((v1091 & 2097152u) == 0u);
									let v1093 = (!v1092);
									let v1094 = select(2f, 0.87f, v1092);
									let v1095 = neighbor_count_[v38];
									let v1096 = select((v1095 & 1073741823u), 0u, (v1095 == 4294967295u));
									let v1097 = neighbors_[v84 * 4u];
									let v1098 = neighbors_[v84 * 4u + 1u];
									let v1099 = neighbors_[v84 * 4u + 2u];
									let v1100 = neighbors_[v84 * 4u + 3u];
									var v1101 = 0u;
									if v90 {
										let v1102 = neighbors_[v947];
										v1101 = v1102;
									}
									var v1103 = 0u;
									var v1104 = 0u;
									var v1105 = 0f;
									var v1106 = 0f;
									var v1107 = 0f;
									var v1108 = 0f;
									var v1109 = 0f;
									var v1110 = 0f;
									var v1111 = 0f;
									var v1112 = 0f;
									var v1113 = 0f;
									var v1114 = 0f;
									if (v1096 != 0u) {
										let v1115 = ((v1096 + 4294967295u) / 6u);
										let v1116 = (v1115 + 1u);
										var v1117 = v1097;
										var v1118 = v1098;
										var v1119 = v1099;
										var v1120 = v1100;
										var v1121 = 0u;
										var v1122 = 1u;
										var v1123 = v1101;
										var v1124 = 0u;
										var v1125 = 0f;
										var v1126 = 0f;
										var v1127 = 0f;
										var v1128 = 0f;
										var v1129 = 0f;
										var v1130 = 0f;
										var v1131 = 0f;
										var v1132 = 0f;
										var v1133 = 0f;
										var v1134 = 0f;
										var v1135 = u32();
										var v1136 = f32();
										var v1137 = f32();
										var v1138 = f32();
										var v1139 = f32();
										var v1140 = f32();
										var v1141 = f32();
										var v1142 = f32();
										var v1143 = f32();
										var v1144 = f32();
										var v1145 = f32();
										loop {
											let v1146 = v1117;
											let v1147 = v1118;
											let v1148 = v1119;
											let v1149 = v1120;
											let v1150 = v1121;
											let v1151 = v1122;
											let v1152 = v1123;
											let v1153 = v1124;
											let v1154 = v1125;
											let v1155 = v1126;
											let v1156 = v1127;
											let v1157 = v1128;
											let v1158 = v1129;
											let v1159 = v1130;
											let v1160 = v1131;
											let v1161 = v1132;
											let v1162 = v1133;
											let v1163 = v1134;
											let v1164 = (v1146 & 2097151u);
											let v1165 = (rotate_in(v1147, v1146, 11u) & 2097151u);
											let v1166 = (v1147 >> 10u);
											let v1167 = (v1148 & 2097151u);
											let v1168 = (rotate_in(v1149, v1148, 11u) & 2097151u);
											let v1169 = (v1149 >> 10u);
											var v1170 = v1164;
											var v1171 = v1165;
											var v1172 = v1166;
											var v1173 = v1167;
											var v1174 = v1168;
											var v1175 = v1169;
											if (v1152 != 0u) {
												v1170 = (((v1152 << 21u) & 31457280u) | v1164);
												v1171 = (((v1152 << 17u) & 31457280u) | v1165);
												v1172 = (((v1152 << 13u) & 31457280u) | v1166);
												v1173 = (((v1152 << 9u) & 31457280u) | v1167);
												v1174 = (((v1152 << 5u) & 31457280u) | v1168);
												v1175 = (((v1152 << 1u) & 31457280u) | v1169);
											}
											let v1176 = (v1150 + 6u);
											var v1177 = v1146;
											var v1178 = v1147;
											var v1179 = v1148;
											var v1180 = v1149;
											var v1181 = v1152;
											if (v1176 < v1096) {
												let v1182 = v84 + (v1151 * v89);
												let v1183 = neighbors_[v1182 * 4u];
												let v1184 = neighbors_[v1182 * 4u + 1u];
												let v1185 = neighbors_[v1182 * 4u + 2u];
												let v1186 = neighbors_[v1182 * 4u + 3u];
												var v1187 = 0u;
												if v90 {
													let v1188 = v952 + ((v1151 + v948) * v89);
													let v1189 = neighbors_[v1188];
													v1187 = v1189;
												}
												v1177 = v1183;
												v1178 = v1184;
												v1179 = v1185;
												v1180 = v1186;
												v1181 = v1187;
											}
											let v1190 = v51 + v1170;
											let v1191 = pressure_point_[v1190];
											let v1192 = bitcast<f32>(v1191.w);
											let v1193 = (bitcast<f32>(v1191.x) - v54);
											let v1194 = (bitcast<f32>(v1191.y) - v55);
											let v1195 = (bitcast<f32>(v1191.z) - v56);
											let v1196 = v949 + v1170;
											let v1197 = nearest_walls_[v1196];
											let v1198 = bitcast<f32>(v1197.x);
											let v1199 = bitcast<f32>(v1197.y);
											let v1200 = bitcast<f32>(v1197.z);
											let v1201 = bitcast<f32>(v1197.w);
											let v1202 = (((v1072 * v1193) + (v1074 * v1194)) + (v1076 * v1195));
											let v1203 = select(0f, 1f, ((((v1072 * v1198) + (v1074 * v1199)) + (v1076 * v1200)) > v1094));
											let v1204 = max(v1203, select(0f, 1f, ((((v1198 * v1198) + (v1199 * v1199)) + (v1200 * v1200)) < 0.5f)));
											var v1205 = v1153;
											if (v1204 < 1f) {
												stack[v1153] = v1170;
												v1205 = (v1153 + 1u);
											}
											let v1206 = (v1201 - (v1078 + v1202));
											let v1207 = max(v1206, (v1206 * v1203));
											let v1208 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1193 * (v977 + v1193)) + (v1194 * (v978 + v1194))) + (v1195 * (v979 + v1195)))) + (v981 * v1207)), 0f)))), 0f), 1f);
											let v1209 = (0.5f - v1208);
											let v1210 = ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1211 = (v1204 * ((v1208 * v1208) * v1210));
											let v1212 = (v1161 + v1211);
											let v1213 = (v1162 + (v1193 * v1211));
											let v1214 = (v1163 + (v1194 * v1211));
											let v1215 = (v1155 + (v1195 * v1211));
											let v1216 = (v1154 + (v1207 * v1211));
											let v1217 = ((v58 * v1211) + (v1192 * v1211));
											let v1218 = (v1160 + v1217);
											let v1219 = (v1159 + (v1193 * v1217));
											let v1220 = (v1158 + (v1194 * v1217));
											let v1221 = (v1157 + (v1195 * v1217));
											let v1222 = (v1156 + (v1207 * v1217));
											let v1223 = v51 + v1171;
											let v1224 = pressure_point_[v1223];
											let v1225 = bitcast<f32>(v1224.w);
											let v1226 = (bitcast<f32>(v1224.x) - v54);
											let v1227 = (bitcast<f32>(v1224.y) - v55);
											let v1228 = (bitcast<f32>(v1224.z) - v56);
											let v1229 = v949 + v1171;
											let v1230 = nearest_walls_[v1229];
											let v1231 = bitcast<f32>(v1230.x);
											let v1232 = bitcast<f32>(v1230.y);
											let v1233 = bitcast<f32>(v1230.z);
											let v1234 = bitcast<f32>(v1230.w);
											let v1235 = (((v1072 * v1226) + (v1074 * v1227)) + (v1076 * v1228));
											let v1236 = select(0f, 1f, ((((v1072 * v1231) + (v1074 * v1232)) + (v1076 * v1233)) > v1094));
											let v1237 = max(v1236, select(0f, 1f, ((((v1231 * v1231) + (v1232 * v1232)) + (v1233 * v1233)) < 0.5f)));
											var v1238 = v1205;
											if (v1237 < 1f) {
												stack[v1205] = v1171;
												v1238 = (v1205 + 1u);
											}
											let v1239 = (v1234 - (v1078 + v1235));
											let v1240 = max(v1239, (v1239 * v1236));
											let v1241 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1226 * (v977 + v1226)) + (v1227 * (v978 + v1227))) + (v1228 * (v979 + v1228)))) + (v981 * v1240)), 0f)))), 0f), 1f);
											let v1242 = (0.5f - v1241);
											let v1243 = ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1244 = (v1237 * ((v1241 * v1241) * v1243));
											let v1245 = (v1212 + v1244);
											let v1246 = (v1213 + (v1226 * v1244));
											let v1247 = (v1214 + (v1227 * v1244));
											let v1248 = (v1215 + (v1228 * v1244));
											let v1249 = (v1216 + (v1240 * v1244));
											let v1250 = ((v58 * v1244) + (v1225 * v1244));
											let v1251 = (v1218 + v1250);
											let v1252 = (v1219 + (v1226 * v1250));
											let v1253 = (v1220 + (v1227 * v1250));
											let v1254 = (v1221 + (v1228 * v1250));
											let v1255 = (v1222 + (v1240 * v1250));
											let v1256 = v51 + v1172;
											let v1257 = pressure_point_[v1256];
											let v1258 = bitcast<f32>(v1257.w);
											let v1259 = (bitcast<f32>(v1257.x) - v54);
											let v1260 = (bitcast<f32>(v1257.y) - v55);
											let v1261 = (bitcast<f32>(v1257.z) - v56);
											let v1262 = v949 + v1172;
											let v1263 = nearest_walls_[v1262];
											let v1264 = bitcast<f32>(v1263.x);
											let v1265 = bitcast<f32>(v1263.y);
											let v1266 = bitcast<f32>(v1263.z);
											let v1267 = bitcast<f32>(v1263.w);
											let v1268 = (((v1072 * v1259) + (v1074 * v1260)) + (v1076 * v1261));
											let v1269 = select(0f, 1f, ((((v1072 * v1264) + (v1074 * v1265)) + (v1076 * v1266)) > v1094));
											let v1270 = max(v1269, select(0f, 1f, ((((v1264 * v1264) + (v1265 * v1265)) + (v1266 * v1266)) < 0.5f)));
											var v1271 = v1238;
											if (v1270 < 1f) {
												stack[v1238] = v1172;
												v1271 = (v1238 + 1u);
											}
											let v1272 = (v1267 - (v1078 + v1268));
											let v1273 = max(v1272, (v1272 * v1269));
											let v1274 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1259 * (v977 + v1259)) + (v1260 * (v978 + v1260))) + (v1261 * (v979 + v1261)))) + (v981 * v1273)), 0f)))), 0f), 1f);
											let v1275 = (0.5f - v1274);
											let v1276 = ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1277 = (v1270 * ((v1274 * v1274) * v1276));
											let v1278 = (v1245 + v1277);
											let v1279 = (v1246 + (v1259 * v1277));
											let v1280 = (v1247 + (v1260 * v1277));
											let v1281 = (v1248 + (v1261 * v1277));
											let v1282 = (v1249 + (v1273 * v1277));
											let v1283 = ((v58 * v1277) + (v1258 * v1277));
											let v1284 = (v1251 + v1283);
											let v1285 = (v1252 + (v1259 * v1283));
											let v1286 = (v1253 + (v1260 * v1283));
											let v1287 = (v1254 + (v1261 * v1283));
											let v1288 = (v1255 + (v1273 * v1283));
											let v1289 = v51 + v1173;
											let v1290 = pressure_point_[v1289];
											let v1291 = bitcast<f32>(v1290.w);
											let v1292 = (bitcast<f32>(v1290.x) - v54);
											let v1293 = (bitcast<f32>(v1290.y) - v55);
											let v1294 = (bitcast<f32>(v1290.z) - v56);
											let v1295 = v949 + v1173;
											let v1296 = nearest_walls_[v1295];
											let v1297 = bitcast<f32>(v1296.x);
											let v1298 = bitcast<f32>(v1296.y);
											let v1299 = bitcast<f32>(v1296.z);
											let v1300 = bitcast<f32>(v1296.w);
											let v1301 = (((v1072 * v1292) + (v1074 * v1293)) + (v1076 * v1294));
											let v1302 = select(0f, 1f, ((((v1072 * v1297) + (v1074 * v1298)) + (v1076 * v1299)) > v1094));
											let v1303 = max(v1302, select(0f, 1f, ((((v1297 * v1297) + (v1298 * v1298)) + (v1299 * v1299)) < 0.5f)));
											var v1304 = v1271;
											if (v1303 < 1f) {
												stack[v1271] = v1173;
												v1304 = (v1271 + 1u);
											}
											let v1305 = (v1300 - (v1078 + v1301));
											let v1306 = max(v1305, (v1305 * v1302));
											let v1307 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1292 * (v977 + v1292)) + (v1293 * (v978 + v1293))) + (v1294 * (v979 + v1294)))) + (v981 * v1306)), 0f)))), 0f), 1f);
											let v1308 = (0.5f - v1307);
											let v1309 = ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1310 = (v1303 * ((v1307 * v1307) * v1309));
											let v1311 = (v1278 + v1310);
											let v1312 = (v1279 + (v1292 * v1310));
											let v1313 = (v1280 + (v1293 * v1310));
											let v1314 = (v1281 + (v1294 * v1310));
											let v1315 = (v1282 + (v1306 * v1310));
											let v1316 = ((v58 * v1310) + (v1291 * v1310));
											let v1317 = (v1284 + v1316);
											let v1318 = (v1285 + (v1292 * v1316));
											let v1319 = (v1286 + (v1293 * v1316));
											let v1320 = (v1287 + (v1294 * v1316));
											let v1321 = (v1288 + (v1306 * v1316));
											let v1322 = v51 + v1174;
											let v1323 = pressure_point_[v1322];
											let v1324 = bitcast<f32>(v1323.w);
											let v1325 = (bitcast<f32>(v1323.x) - v54);
											let v1326 = (bitcast<f32>(v1323.y) - v55);
											let v1327 = (bitcast<f32>(v1323.z) - v56);
											let v1328 = v949 + v1174;
											let v1329 = nearest_walls_[v1328];
											let v1330 = bitcast<f32>(v1329.x);
											let v1331 = bitcast<f32>(v1329.y);
											let v1332 = bitcast<f32>(v1329.z);
											let v1333 = bitcast<f32>(v1329.w);
											let v1334 = (((v1072 * v1325) + (v1074 * v1326)) + (v1076 * v1327));
											let v1335 = select(0f, 1f, ((((v1072 * v1330) + (v1074 * v1331)) + (v1076 * v1332)) > v1094));
											let v1336 = max(v1335, select(0f, 1f, ((((v1330 * v1330) + (v1331 * v1331)) + (v1332 * v1332)) < 0.5f)));
											var v1337 = v1304;
											if (v1336 < 1f) {
												stack[v1304] = v1174;
												v1337 = (v1304 + 1u);
											}
											let v1338 = (v1333 - (v1078 + v1334));
											let v1339 = max(v1338, (v1338 * v1335));
											let v1340 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1325 * (v977 + v1325)) + (v1326 * (v978 + v1326))) + (v1327 * (v979 + v1327)))) + (v981 * v1339)), 0f)))), 0f), 1f);
											let v1341 = (0.5f - v1340);
											let v1342 = ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1343 = (v1336 * ((v1340 * v1340) * v1342));
											let v1344 = (v1311 + v1343);
											let v1345 = (v1312 + (v1325 * v1343));
											let v1346 = (v1313 + (v1326 * v1343));
											let v1347 = (v1314 + (v1327 * v1343));
											let v1348 = (v1315 + (v1339 * v1343));
											let v1349 = ((v58 * v1343) + (v1324 * v1343));
											let v1350 = (v1317 + v1349);
											let v1351 = (v1318 + (v1325 * v1349));
											let v1352 = (v1319 + (v1326 * v1349));
											let v1353 = (v1320 + (v1327 * v1349));
											let v1354 = (v1321 + (v1339 * v1349));
											let v1355 = v51 + v1175;
											let v1356 = pressure_point_[v1355];
											let v1357 = bitcast<f32>(v1356.w);
											let v1358 = (bitcast<f32>(v1356.x) - v54);
											let v1359 = (bitcast<f32>(v1356.y) - v55);
											let v1360 = (bitcast<f32>(v1356.z) - v56);
											let v1361 = v949 + v1175;
											let v1362 = nearest_walls_[v1361];
											let v1363 = bitcast<f32>(v1362.x);
											let v1364 = bitcast<f32>(v1362.y);
											let v1365 = bitcast<f32>(v1362.z);
											let v1366 = bitcast<f32>(v1362.w);
											let v1367 = (((v1072 * v1358) + (v1074 * v1359)) + (v1076 * v1360));
											let v1368 = select(0f, 1f, ((((v1072 * v1363) + (v1074 * v1364)) + (v1076 * v1365)) > v1094));
											let v1369 = max(v1368, select(0f, 1f, ((((v1363 * v1363) + (v1364 * v1364)) + (v1365 * v1365)) < 0.5f)));
											var v1370 = v1337;
											if (v1369 < 1f) {
												stack[v1337] = v1175;
												v1370 = (v1337 + 1u);
											}
											let v1371 = (v1366 - (v1078 + v1367));
											let v1372 = max(v1371, (v1371 * v1368));
											let v1373 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1358 * (v977 + v1358)) + (v1359 * (v978 + v1359))) + (v1360 * (v979 + v1360)))) + (v981 * v1372)), 0f)))), 0f), 1f);
											let v1374 = (0.5f - v1373);
											let v1375 = ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1376 = (v1369 * ((v1373 * v1373) * v1375));
											let v1377 = (v1344 + v1376);
											let v1378 = (v1345 + (v1358 * v1376));
											let v1379 = (v1346 + (v1359 * v1376));
											let v1380 = (v1347 + (v1360 * v1376));
											let v1381 = (v1348 + (v1372 * v1376));
											let v1382 = ((v58 * v1376) + (v1357 * v1376));
											let v1383 = (v1350 + v1382);
											let v1384 = (v1351 + (v1358 * v1382));
											let v1385 = (v1352 + (v1359 * v1382));
											let v1386 = (v1353 + (v1360 * v1382));
											let v1387 = (v1354 + (v1372 * v1382));
											if (v1151 == v1116) {
												v1135 = v1370;
												v1136 = v1377;
												v1137 = v1378;
												v1138 = v1379;
												v1139 = v1380;
												v1140 = v1381;
												v1141 = v1383;
												v1142 = v1384;
												v1143 = v1385;
												v1144 = v1386;
												v1145 = v1387;
												break;
											}
											else {
												v1117 = v1177;
												v1118 = v1178;
												v1119 = v1179;
												v1120 = v1180;
												v1121 = v1176;
												v1122 = (v1151 + 1u);
												v1123 = v1181;
												v1124 = v1370;
												v1125 = v1381;
												v1126 = v1380;
												v1127 = v1387;
												v1128 = v1386;
												v1129 = v1385;
												v1130 = v1384;
												v1131 = v1383;
												v1132 = v1377;
												v1133 = v1378;
												v1134 = v1379;
												continue;
											}
										}
										v1103 = ((v1115 * 6u) + 6u);
										v1104 = v1135;
										v1105 = v1140;
										v1106 = v1139;
										v1107 = v1145;
										v1108 = v1144;
										v1109 = v1143;
										v1110 = v1142;
										v1111 = v1141;
										v1112 = v1136;
										v1113 = v1137;
										v1114 = v1138;
									}
									let v1388 = (v1103 - v1096);
									var v1389 = v1105;
									var v1390 = v1106;
									var v1391 = v1107;
									var v1392 = v1108;
									var v1393 = v1109;
									var v1394 = v1110;
									var v1395 = v1111;
									var v1396 = v1112;
									var v1397 = v1113;
									var v1398 = v1114;
									if (v1104 != 0u) {
										let v1399 = (v970 == 1u);
										var v1400 = 0u;
										var v1401 = v1105;
										var v1402 = v1106;
										var v1403 = v1107;
										var v1404 = v1108;
										var v1405 = v1109;
										var v1406 = v1110;
										var v1407 = v1111;
										var v1408 = v1112;
										var v1409 = v1113;
										var v1410 = v1114;
										var v1411 = f32();
										var v1412 = f32();
										var v1413 = f32();
										var v1414 = f32();
										var v1415 = f32();
										var v1416 = f32();
										var v1417 = f32();
										var v1418 = f32();
										var v1419 = f32();
										var v1420 = f32();
										loop {
											let v1421 = v1400;
											let v1422 = v1401;
											let v1423 = v1402;
											let v1424 = v1403;
											let v1425 = v1404;
											let v1426 = v1405;
											let v1427 = v1406;
											let v1428 = v1407;
											let v1429 = v1408;
											let v1430 = v1409;
											let v1431 = v1410;
											let v1432 = stack[v1421];
											let v1433 = v51 + v1432;
											let v1434 = pressure_point_[v1433];
											let v1435 = bitcast<f32>(v1434.w);
											let v1436 = (bitcast<f32>(v1434.x) - v54);
											let v1437 = (bitcast<f32>(v1434.y) - v55);
											let v1438 = (bitcast<f32>(v1434.z) - v56);
											let v1439 = v949 + v1432;
											let v1440 = nearest_walls_[v1439];
											let v1441 = bitcast<f32>(v1440.x);
											let v1442 = bitcast<f32>(v1440.y);
											let v1443 = bitcast<f32>(v1440.z);
											let v1444 = bitcast<f32>(v1440.w);
											let v1445 = v950 + v1432;
											let v1446 = nearest_walls_[v1445];
											let v1447 = bitcast<f32>(v1446.x);
											let v1448 = bitcast<f32>(v1446.y);
											let v1449 = bitcast<f32>(v1446.z);
											let v1450 = bitcast<f32>(v1446.w);
											let v1451 = (((v1072 * v1441) + (v1074 * v1442)) + (v1076 * v1443));
											var v1452 = v1451;
											if v1093 {
												v1452 = max(v1451, select((-1f), 1f, (((((v1441 * v1441) + (v1442 * v1442)) + (v1443 * v1443)) + (-1.01f)) > 0f)));
											}
											let v1453 = (v1444 - (v1078 + (((v1072 * v1436) + (v1074 * v1437)) + (v1076 * v1438))));
											let v1454 = (((v1072 * v1447) + (v1074 * v1448)) + (v1076 * v1449));
											var v1455 = v1454;
											if v1093 {
												v1455 = max(v1454, select((-1f), 1f, (((((v1447 * v1447) + (v1448 * v1448)) + (v1449 * v1449)) + (-1.01f)) > 0f)));
											}
											let v1456 = max(v1452, v1455);
											let v1457 = select(0f, 1f, ((v1456 + (-0.48f)) > 0f));
											let v1458 = (v1453 + (((v1450 - v1444) * select(0f, 1f, (v1456 > v1452))) * v1457));
											let v1459 = max(v1458, (v1457 * v1458));
											var v1460 = v1431;
											var v1461 = v1430;
											var v1462 = v1429;
											var v1463 = v1428;
											var v1464 = v1427;
											var v1465 = v1426;
											var v1466 = v1425;
											var v1467 = v1424;
											var v1468 = v1423;
											var v1469 = v1422;
											var v1470 = 0f;
											if v1399 {
												let v1471 = (min(max(((v1452 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1459 > v1453)));
												var v1472 = v1422;
												var v1473 = v1423;
												var v1474 = v1424;
												var v1475 = v1425;
												var v1476 = v1426;
												var v1477 = v1427;
												var v1478 = v1428;
												var v1479 = v1429;
												var v1480 = v1430;
												var v1481 = v1431;
												if (v1471 > 0f) {
													let v1482 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1453)), 0f)))), 0f), 1f);
													let v1483 = (0.5f - v1482);
													let v1484 = ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1485 = (((v1482 * v1482) * v1484) * v1471);
													let v1486 = ((v58 * v1485) + (v1435 * v1485));
													v1472 = (v1422 + (v1453 * v1485));
													v1473 = (v1423 + (v1438 * v1485));
													v1474 = (v1424 + (v1453 * v1486));
													v1475 = (v1425 + (v1438 * v1486));
													v1476 = (v1426 + (v1437 * v1486));
													v1477 = (v1427 + (v1436 * v1486));
													v1478 = (v1428 + v1486);
													v1479 = (v1429 + v1485);
													v1480 = (v1430 + (v1436 * v1485));
													v1481 = (v1431 + (v1437 * v1485));
												}
												v1460 = v1481;
												v1461 = v1480;
												v1462 = v1479;
												v1463 = v1478;
												v1464 = v1477;
												v1465 = v1476;
												v1466 = v1475;
												v1467 = v1474;
												v1468 = v1473;
												v1469 = v1472;
												v1470 = v1471;
											}
											let v1487 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1459)), 0f)))), 0f), 1f);
											let v1488 = (0.5f - v1487);
											let v1489 = ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1490 = (((v1487 * v1487) * v1489) * (1f - v1470));
											let v1491 = (v1462 + v1490);
											let v1492 = (v1461 + (v1436 * v1490));
											let v1493 = (v1460 + (v1437 * v1490));
											let v1494 = (v1468 + (v1438 * v1490));
											let v1495 = (v1469 + (v1459 * v1490));
											let v1496 = ((v58 * v1490) + (v1435 * v1490));
											let v1497 = (v1463 + v1496);
											let v1498 = (v1464 + (v1436 * v1496));
											let v1499 = (v1465 + (v1437 * v1496));
											let v1500 = (v1466 + (v1438 * v1496));
											let v1501 = (v1467 + (v1459 * v1496));
											let v1502 = (v1421 + 1u);
											if (v1502 == v1104) {
												v1411 = v1491;
												v1412 = v1492;
												v1413 = v1493;
												v1414 = v1494;
												v1415 = v1495;
												v1416 = v1497;
												v1417 = v1498;
												v1418 = v1499;
												v1419 = v1500;
												v1420 = v1501;
												break;
											}
											else {
												v1400 = v1502;
												v1401 = v1495;
												v1402 = v1494;
												v1403 = v1501;
												v1404 = v1500;
												v1405 = v1499;
												v1406 = v1498;
												v1407 = v1497;
												v1408 = v1491;
												v1409 = v1492;
												v1410 = v1493;
												continue;
											}
										}
										v1389 = v1415;
										v1390 = v1414;
										v1391 = v1420;
										v1392 = v1419;
										v1393 = v1418;
										v1394 = v1417;
										v1395 = v1416;
										v1396 = v1411;
										v1397 = v1412;
										v1398 = v1413;
									}
									v1079 = v1388;
									v1080 = v1389;
									v1081 = v1390;
									v1082 = v1391;
									v1083 = v1392;
									v1084 = v1393;
									v1085 = v1394;
									v1086 = v1395;
									v1087 = v1396;
									v1088 = v1397;
									v1089 = v1398;
									v1090 = false;
								}
								var v1503 = v1079;
								var v1504 = v1080;
								var v1505 = v1081;
								var v1506 = v1082;
								var v1507 = v1083;
								var v1508 = v1084;
								var v1509 = v1085;
								var v1510 = v1086;
								var v1511 = v1087;
								var v1512 = v1088;
								var v1513 = v1089;
								if v1090 {
									let v1514 = neighbor_count_[v38];
									let v1515 = select((v1514 & 1073741823u), 0u, (v1514 == 4294967295u));
									let v1516 = neighbors_[v84 * 4u];
									let v1517 = neighbors_[v84 * 4u + 1u];
									let v1518 = neighbors_[v84 * 4u + 2u];
									let v1519 = neighbors_[v84 * 4u + 3u];
									var v1520 = 0u;
									if v90 {
										let v1521 = neighbors_[v947];
										v1520 = v1521;
									}
									var v1522 = 0u;
									var v1523 = 0f;
									var v1524 = 0f;
									var v1525 = 0f;
									var v1526 = 0f;
									var v1527 = 0f;
									var v1528 = 0f;
									var v1529 = 0f;
									var v1530 = 0f;
									var v1531 = 0f;
									var v1532 = 0f;
									if (v1515 != 0u) {
										let v1533 = ((v1515 + 4294967295u) / 6u);
										let v1534 = (v1533 + 1u);
										var v1535 = v1516;
										var v1536 = v1517;
										var v1537 = v1518;
										var v1538 = v1519;
										var v1539 = 0u;
										var v1540 = 1u;
										var v1541 = v1520;
										var v1542 = 0f;
										var v1543 = 0f;
										var v1544 = 0f;
										var v1545 = 0f;
										var v1546 = 0f;
										var v1547 = 0f;
										var v1548 = 0f;
										var v1549 = 0f;
										var v1550 = 0f;
										var v1551 = 0f;
										var v1552 = f32();
										var v1553 = f32();
										var v1554 = f32();
										var v1555 = f32();
										var v1556 = f32();
										var v1557 = f32();
										var v1558 = f32();
										var v1559 = f32();
										var v1560 = f32();
										var v1561 = f32();
										loop {
											let v1562 = v1535;
											let v1563 = v1536;
											let v1564 = v1537;
											let v1565 = v1538;
											let v1566 = v1539;
											let v1567 = v1540;
											let v1568 = v1541;
											let v1569 = v1542;
											let v1570 = v1543;
											let v1571 = v1544;
											let v1572 = v1545;
											let v1573 = v1546;
											let v1574 = v1547;
											let v1575 = v1548;
											let v1576 = v1549;
											let v1577 = v1550;
											let v1578 = v1551;
											let v1579 = (v1562 & 2097151u);
											let v1580 = (rotate_in(v1563, v1562, 11u) & 2097151u);
											let v1581 = (v1563 >> 10u);
											let v1582 = (v1564 & 2097151u);
											let v1583 = (rotate_in(v1565, v1564, 11u) & 2097151u);
											let v1584 = (v1565 >> 10u);
											var v1585 = v1579;
											var v1586 = v1580;
											var v1587 = v1581;
											var v1588 = v1582;
											var v1589 = v1583;
											var v1590 = v1584;
											if (v1568 != 0u) {
												v1585 = (((v1568 << 21u) & 31457280u) | v1579);
												v1586 = (((v1568 << 17u) & 31457280u) | v1580);
												v1587 = (((v1568 << 13u) & 31457280u) | v1581);
												v1588 = (((v1568 << 9u) & 31457280u) | v1582);
												v1589 = (((v1568 << 5u) & 31457280u) | v1583);
												v1590 = (((v1568 << 1u) & 31457280u) | v1584);
											}
											let v1591 = (v1566 + 6u);
											var v1592 = v1562;
											var v1593 = v1563;
											var v1594 = v1564;
											var v1595 = v1565;
											var v1596 = v1568;
											if (v1591 < v1515) {
												let v1597 = v84 + (v1567 * v89);
												let v1598 = neighbors_[v1597 * 4u];
												let v1599 = neighbors_[v1597 * 4u + 1u];
												let v1600 = neighbors_[v1597 * 4u + 2u];
												let v1601 = neighbors_[v1597 * 4u + 3u];
												var v1602 = 0u;
												if v90 {
													let v1603 = v952 + ((v1567 + v948) * v89);
													let v1604 = neighbors_[v1603];
													v1602 = v1604;
												}
												v1592 = v1598;
												v1593 = v1599;
												v1594 = v1600;
												v1595 = v1601;
												v1596 = v1602;
											}
											let v1605 = v51 + v1585;
											let v1606 = pressure_point_[v1605];
											let v1607 = (bitcast<f32>(v1606.x) - v54);
											let v1608 = (bitcast<f32>(v1606.y) - v55);
											let v1609 = (bitcast<f32>(v1606.z) - v56);
											let v1610 = min(max((1f - (v943 * sqrt(max((v976 + (((v1607 * (v977 + v1607)) + (v1608 * (v978 + v1608))) + (v1609 * (v979 + v1609)))), 0f)))), 0f), 1f);
											let v1611 = (0.5f - v1610);
											let v1612 = ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1613 = ((v1610 * v1610) * v1612);
											let v1614 = ((v58 * v1613) + (bitcast<f32>(v1606.w) * v1613));
											let v1615 = v51 + v1586;
											let v1616 = pressure_point_[v1615];
											let v1617 = (bitcast<f32>(v1616.x) - v54);
											let v1618 = (bitcast<f32>(v1616.y) - v55);
											let v1619 = (bitcast<f32>(v1616.z) - v56);
											let v1620 = min(max((1f - (v943 * sqrt(max((v976 + (((v1617 * (v977 + v1617)) + (v1618 * (v978 + v1618))) + (v1619 * (v979 + v1619)))), 0f)))), 0f), 1f);
											let v1621 = (0.5f - v1620);
											let v1622 = ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1623 = ((v1620 * v1620) * v1622);
											let v1624 = ((v58 * v1623) + (bitcast<f32>(v1616.w) * v1623));
											let v1625 = v51 + v1587;
											let v1626 = pressure_point_[v1625];
											let v1627 = (bitcast<f32>(v1626.x) - v54);
											let v1628 = (bitcast<f32>(v1626.y) - v55);
											let v1629 = (bitcast<f32>(v1626.z) - v56);
											let v1630 = min(max((1f - (v943 * sqrt(max((v976 + (((v1627 * (v977 + v1627)) + (v1628 * (v978 + v1628))) + (v1629 * (v979 + v1629)))), 0f)))), 0f), 1f);
											let v1631 = (0.5f - v1630);
											let v1632 = ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1633 = ((v1630 * v1630) * v1632);
											let v1634 = ((v58 * v1633) + (bitcast<f32>(v1626.w) * v1633));
											let v1635 = v51 + v1588;
											let v1636 = pressure_point_[v1635];
											let v1637 = (bitcast<f32>(v1636.x) - v54);
											let v1638 = (bitcast<f32>(v1636.y) - v55);
											let v1639 = (bitcast<f32>(v1636.z) - v56);
											let v1640 = min(max((1f - (v943 * sqrt(max((v976 + (((v1637 * (v977 + v1637)) + (v1638 * (v978 + v1638))) + (v1639 * (v979 + v1639)))), 0f)))), 0f), 1f);
											let v1641 = (0.5f - v1640);
											let v1642 = ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1643 = ((v1640 * v1640) * v1642);
											let v1644 = ((v58 * v1643) + (bitcast<f32>(v1636.w) * v1643));
											let v1645 = v51 + v1589;
											let v1646 = pressure_point_[v1645];
											let v1647 = (bitcast<f32>(v1646.x) - v54);
											let v1648 = (bitcast<f32>(v1646.y) - v55);
											let v1649 = (bitcast<f32>(v1646.z) - v56);
											let v1650 = min(max((1f - (v943 * sqrt(max((v976 + (((v1647 * (v977 + v1647)) + (v1648 * (v978 + v1648))) + (v1649 * (v979 + v1649)))), 0f)))), 0f), 1f);
											let v1651 = (0.5f - v1650);
											let v1652 = ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1653 = ((v1650 * v1650) * v1652);
											let v1654 = ((v58 * v1653) + (bitcast<f32>(v1646.w) * v1653));
											let v1655 = v51 + v1590;
											let v1656 = pressure_point_[v1655];
											let v1657 = (bitcast<f32>(v1656.x) - v54);
											let v1658 = (bitcast<f32>(v1656.y) - v55);
											let v1659 = (bitcast<f32>(v1656.z) - v56);
											let v1660 = min(max((1f - (v943 * sqrt(max((v976 + (((v1657 * (v977 + v1657)) + (v1658 * (v978 + v1658))) + (v1659 * (v979 + v1659)))), 0f)))), 0f), 1f);
											let v1661 = (0.5f - v1660);
											let v1662 = ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1663 = ((v1660 * v1660) * v1662);
											let v1664 = ((((((v1576 + v1613) + v1623) + v1633) + v1643) + v1653) + v1663);
											let v1665 = ((((((v1577 + (v1607 * v1613)) + (v1617 * v1623)) + (v1627 * v1633)) + (v1637 * v1643)) + (v1647 * v1653)) + (v1657 * v1663));
											let v1666 = ((((((v1578 + (v1608 * v1613)) + (v1618 * v1623)) + (v1628 * v1633)) + (v1638 * v1643)) + (v1648 * v1653)) + (v1658 * v1663));
											let v1667 = ((((((v1570 + (v1609 * v1613)) + (v1619 * v1623)) + (v1629 * v1633)) + (v1639 * v1643)) + (v1649 * v1653)) + (v1659 * v1663));
											let v1668 = ((((((v1569 + (v1613 * 0f)) + (v1623 * 0f)) + (v1633 * 0f)) + (v1643 * 0f)) + (v1653 * 0f)) + (v1663 * 0f));
											let v1669 = ((v58 * v1663) + (bitcast<f32>(v1656.w) * v1663));
											let v1670 = ((((((v1575 + v1614) + v1624) + v1634) + v1644) + v1654) + v1669);
											let v1671 = ((((((v1574 + (v1607 * v1614)) + (v1617 * v1624)) + (v1627 * v1634)) + (v1637 * v1644)) + (v1647 * v1654)) + (v1657 * v1669));
											let v1672 = ((((((v1573 + (v1608 * v1614)) + (v1618 * v1624)) + (v1628 * v1634)) + (v1638 * v1644)) + (v1648 * v1654)) + (v1658 * v1669));
											let v1673 = ((((((v1572 + (v1609 * v1614)) + (v1619 * v1624)) + (v1629 * v1634)) + (v1639 * v1644)) + (v1649 * v1654)) + (v1659 * v1669));
											let v1674 = ((((((v1571 + (v1614 * 0f)) + (v1624 * 0f)) + (v1634 * 0f)) + (v1644 * 0f)) + (v1654 * 0f)) + (v1669 * 0f));
											if (v1567 == v1534) {
												v1552 = v1664;
												v1553 = v1665;
												v1554 = v1666;
												v1555 = v1667;
												v1556 = v1668;
												v1557 = v1670;
												v1558 = v1671;
												v1559 = v1672;
												v1560 = v1673;
												v1561 = v1674;
												break;
											}
											else {
												v1535 = v1592;
												v1536 = v1593;
												v1537 = v1594;
												v1538 = v1595;
												v1539 = v1591;
												v1540 = (v1567 + 1u);
												v1541 = v1596;
												v1542 = v1668;
												v1543 = v1667;
												v1544 = v1674;
												v1545 = v1673;
												v1546 = v1672;
												v1547 = v1671;
												v1548 = v1670;
												v1549 = v1664;
												v1550 = v1665;
												v1551 = v1666;
												continue;
											}
										}
										v1522 = ((v1533 * 6u) + 6u);
										v1523 = v1556;
										v1524 = v1555;
										v1525 = v1561;
										v1526 = v1560;
										v1527 = v1559;
										v1528 = v1558;
										v1529 = v1557;
										v1530 = v1552;
										v1531 = v1553;
										v1532 = v1554;
									}
									v1503 = (v1522 - v1515);
									v1504 = v1523;
									v1505 = v1524;
									v1506 = v1525;
									v1507 = v1526;
									v1508 = v1527;
									v1509 = v1528;
									v1510 = v1529;
									v1511 = v1530;
									v1512 = v1531;
									v1513 = v1532;
								}
								let v1675 = max((1f - (sqrt(v976) / v942)), 0f);
								let v1676 = (0.5f - v1675);
								let v1677 = ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1678 = (((v1675 * v1675) * v1677) * (v930 * (1f - f32(v1503))));
								let v1679 = (v1510 + (v951 * v1678));
								let v1680 = (v971 + (v975 * v1509));
								let v1681 = (v969 + (v975 * v1508));
								let v1682 = (v968 + (v975 * v1507));
								if v974 {
									let v1683 = (v975 * 2f);
									var v1684 = v970;
									loop {
										let v1685 = v1684;
										let v1686 = countTrailingZeros(v1685);
										let v1687 = v1686 * 2u;
										let v1688 = stack[v1687 * 4u + 103u];
										let v1689 = bitcast<f32>(v1688);
										let v1690 = stack[v1687 * 4u + 104u];
										let v1691 = bitcast<f32>(v1690);
										let v1692 = stack[v1687 * 4u + 105u];
										let v1693 = bitcast<f32>(v1692);
										let v1694 = stack[v1687 * 4u + 106u];
										let v1695 = (v1683 * (select(0f, v1506, (v1686 == v980)) + ((((v1509 * v1689) + (v1508 * v1691)) + (v1507 * v1693)) + (v1679 * max(bitcast<f32>(v1694), 0f)))));
										let v1696 = local0[v1686 + 3u];
										local0[v1686 + 3u] = bitcast<u32>((bitcast<f32>(v1696) + v1695));
										let v1697 = (1u << v1686);
										if (v1697 != v970) {
											var v1698 = (v1697 ^ v970);
											loop {
												let v1699 = v1698;
												let v1700 = countTrailingZeros(v1699);
												let v1701 = v1700 * 2u;
												let v1702 = stack[v1701 * 4u + 103u];
												let v1703 = stack[v1701 * 4u + 104u];
												let v1704 = stack[v1701 * 4u + 105u];
												let v1705 = local0[v1700 + 3u];
												local0[v1700 + 3u] = bitcast<u32>((bitcast<f32>(v1705) + (v1695 * max((-(((v1689 * bitcast<f32>(v1702)) + (v1691 * bitcast<f32>(v1703))) + (v1693 * bitcast<f32>(v1704)))), 0f))));
												let v1706 = ((v1699 + 4294967295u) & v1699);
												if (v1706 == 0u) {
													break;
												}
												else {
													v1698 = v1706;
													continue;
												}
											}
										}
										let v1707 = ((v1685 + 4294967295u) & v1685);
										if (v1707 == 0u) {
											break;
										}
										else {
											v1684 = v1707;
											continue;
										}
									}
								}
								let v1708 = (v1511 + v1678);
								let v1709 = (v972 + (v975 * v1512));
								let v1710 = (v967 + (v975 * v1513));
								let v1711 = (v966 + (v975 * v1505));
								if v974 {
									let v1712 = (v975 * 2f);
									var v1713 = v970;
									loop {
										let v1714 = v1713;
										let v1715 = countTrailingZeros(v1714);
										let v1716 = v1715 * 2u;
										let v1717 = stack[v1716 * 4u + 103u];
										let v1718 = bitcast<f32>(v1717);
										let v1719 = stack[v1716 * 4u + 104u];
										let v1720 = bitcast<f32>(v1719);
										let v1721 = stack[v1716 * 4u + 105u];
										let v1722 = bitcast<f32>(v1721);
										let v1723 = stack[v1716 * 4u + 106u];
										let v1724 = (v1712 * (select(0f, v1504, (v1715 == v980)) + ((((v1512 * v1718) + (v1513 * v1720)) + (v1505 * v1722)) + (v1708 * max(bitcast<f32>(v1723), 0f)))));
										let v1725 = local1[v1715 + 3u];
										local1[v1715 + 3u] = bitcast<u32>((bitcast<f32>(v1725) + v1724));
										let v1726 = (1u << v1715);
										if (v1726 != v970) {
											var v1727 = (v1726 ^ v970);
											loop {
												let v1728 = v1727;
												let v1729 = countTrailingZeros(v1728);
												let v1730 = v1729 * 2u;
												let v1731 = stack[v1730 * 4u + 103u];
												let v1732 = stack[v1730 * 4u + 104u];
												let v1733 = stack[v1730 * 4u + 105u];
												let v1734 = local1[v1729 + 3u];
												local1[v1729 + 3u] = bitcast<u32>((bitcast<f32>(v1734) + (v1724 * max((-(((v1718 * bitcast<f32>(v1731)) + (v1720 * bitcast<f32>(v1732))) + (v1722 * bitcast<f32>(v1733)))), 0f))));
												let v1735 = ((v1728 + 4294967295u) & v1728);
												if (v1735 == 0u) {
													break;
												}
												else {
													v1727 = v1735;
													continue;
												}
											}
										}
										let v1736 = ((v1714 + 4294967295u) & v1714);
										if (v1736 == 0u) {
											break;
										}
										else {
											v1713 = v1736;
											continue;
										}
									}
								}
								v1064 = v1680;
								v1065 = v1709;
								v1066 = v1681;
								v1067 = v1682;
								v1068 = v1710;
								v1069 = v1711;
							}
							let v1737 = (v970 + 1u);
							if ((v1737 >> v629) != 0u) {
								v960 = v1064;
								v961 = v1065;
								v962 = v1066;
								v963 = v1067;
								v964 = v1068;
								v965 = v1069;
								break;
							}
							else {
								v953 = v1069;
								v954 = v1068;
								v955 = v1067;
								v956 = v1066;
								v957 = v1737;
								v958 = v1064;
								v959 = v1065;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v962);
						local0[2u] = bitcast<u32>(v963);
						local1[1u] = bitcast<u32>(v964);
						local1[2u] = bitcast<u32>(v965);
						v934 = v960;
						v935 = v961;
						v936 = v962;
						v937 = v963;
						v938 = v964;
						v939 = v965;
					}
					local0[0u] = bitcast<u32>(v934);
					local1[0u] = bitcast<u32>(v935);
					let v1738 = ((-v628) - (v619 * v934));
					let v1739 = ((-v627) - (v619 * v936));
					let v1740 = ((-v626) - (v619 * v937));
					let v1741 = (v625 + (v619 * v935));
					let v1742 = (v624 + (v619 * v938));
					let v1743 = (v623 + (v619 * v939));
					var v1744 = v1740;
					var v1745 = v1739;
					var v1746 = v1738;
					var v1747 = v1743;
					var v1748 = v1742;
					var v1749 = v1741;
					if v933 {
						var v1750 = 0u;
						var v1751 = v1740;
						var v1752 = v1739;
						var v1753 = v1738;
						var v1754 = v1743;
						var v1755 = v1742;
						var v1756 = v1741;
						var v1757 = f32();
						var v1758 = f32();
						var v1759 = f32();
						var v1760 = f32();
						var v1761 = f32();
						var v1762 = f32();
						loop {
							let v1763 = v1750;
							let v1764 = v1751;
							let v1765 = v1752;
							let v1766 = v1753;
							let v1767 = v1754;
							let v1768 = v1755;
							let v1769 = v1756;
							let v1770 = v1763 * 2u;
							let v1771 = stack[v1770 * 4u + 103u];
							let v1772 = bitcast<f32>(v1771);
							let v1773 = stack[v1770 * 4u + 104u];
							let v1774 = bitcast<f32>(v1773);
							let v1775 = stack[v1770 * 4u + 105u];
							let v1776 = bitcast<f32>(v1775);
							let v1777 = local0[v1763 + 3u];
							let v1778 = (v619 * bitcast<f32>(v1777));
							let v1779 = (v1766 + (v1772 * v1778));
							let v1780 = (v1765 + (v1774 * v1778));
							let v1781 = (v1764 + (v1776 * v1778));
							let v1782 = local1[v1763 + 3u];
							let v1783 = (v619 * bitcast<f32>(v1782));
							let v1784 = (v1769 - (v1772 * v1783));
							let v1785 = (v1768 - (v1774 * v1783));
							let v1786 = (v1767 - (v1776 * v1783));
							let v1787 = (v1763 + 1u);
							if (v1787 == v629) {
								v1757 = v1779;
								v1758 = v1780;
								v1759 = v1781;
								v1760 = v1784;
								v1761 = v1785;
								v1762 = v1786;
								break;
							}
							else {
								v1750 = v1787;
								v1751 = v1781;
								v1752 = v1780;
								v1753 = v1779;
								v1754 = v1786;
								v1755 = v1785;
								v1756 = v1784;
								continue;
							}
						}
						v1744 = v1759;
						v1745 = v1758;
						v1746 = v1757;
						v1747 = v1762;
						v1748 = v1761;
						v1749 = v1760;
					}
					let v1788 = (v58 * 2f);
					let v1789 = ((v1788 * v1749) + v1746);
					let v1790 = ((v1788 * v1748) + v1745);
					let v1791 = ((v1788 * v1747) + v1744);
					var v1792 = f32();
					var v1793 = true;
					if (!(v295 > 0f)) {
						let v1794 = (1f / v620);
						let v1795 = (((v294 - (sqrt((((v1789 * v1789) + (v1790 * v1790)) + (v1791 * v1791))) * 2f)) - ((v1794 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v1794 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v1792 = ((min(max((2f - (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1795, 0f));
						v1793 = false;
					}
					var v1796 = v1792;
					if v1793 {
						v1796 = (min((0.4f / (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) + 1e-06f)), 1f) * (-v295));
					}
					let v1797 = (v1796 * 2f);
					let v1798 = (v621 * (v1746 + (v1749 * v1797)));
					let v1799 = (v621 * (v1745 + (v1748 * v1797)));
					let v1800 = (v621 * (v1744 + (v1747 * v1797)));
					var v1801 = v1800;
					var v1802 = v1799;
					var v1803 = v1798;
					if v933 {
						let v1804 = max(v1796, 0f);
						let v1805 = (abs(v58) + 1e-12f);
						let v1806 = max(v294, 0f);
						let v1807 = (v619 * 2f);
						let v1808 = (v1806 + 1e-12f);
						let v1809 = (v1806 * v621);
						let v1810 = signature_[13u].x;
						let v1811 = signature_[15u].x;
						let v1812 = (signature_[14u].z != 0u);
						let v1813 = (0.5f / v46);
						let v1814 = (signature_[13u].y == 0u);
						let v1815 = (0.32f / v1813);
						let v1816 = (v1813 * select(1f, 0.5f, v77));
						let v1817 = select(0.5f, 0.6666667f, v77);
						let v1818 = (signature_[13u].z == 0u);
						let v1819 = (v379 + bitcast<f32>(signature_[1u].y));
						let v1820 = bitcast<f32>(signature_[6u].z);
						let v1821 = bitcast<f32>(signature_[6u].w);
						let v1822 = bitcast<f32>(signature_[7u].x);
						let v1823 = bitcast<f32>(signature_[5u].w);
						let v1824 = bitcast<f32>(signature_[6u].x);
						let v1825 = bitcast<f32>(signature_[6u].y);
						let v1826 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1819 * v1823)));
						let v1827 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1819 * v1824)));
						let v1828 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1819 * v1825)));
						let v1829 = (v1823 + ((v1821 * v1828) - (v1822 * v1827)));
						let v1830 = (v1824 + ((v1822 * v1826) - (v1820 * v1828)));
						let v1831 = (v1825 + ((v1820 * v1827) - (v1821 * v1826)));
						let v1832 = (v618 / v46);
						let v1833 = signature_[14u].x;
						var v1834 = 0u;
						var v1835 = v1800;
						var v1836 = v1799;
						var v1837 = v1798;
						var v1838 = f32();
						var v1839 = f32();
						var v1840 = f32();
						loop {
							let v1841 = v1834;
							let v1842 = v1835;
							let v1843 = v1836;
							let v1844 = v1837;
							let v1845 = v1841 * 2u;
							let v1846 = stack[v1845 * 4u + 103u];
							let v1847 = bitcast<f32>(v1846);
							let v1848 = stack[v1845 * 4u + 104u];
							let v1849 = bitcast<f32>(v1848);
							let v1850 = stack[v1845 * 4u + 105u];
							let v1851 = bitcast<f32>(v1850);
							let v1852 = stack[v1845 * 4u + 106u];
							let v1853 = bitcast<f32>(v1852);
							let v1854 = stack[v1845 * 4u + 107u];
							let v1855 = bitcast<f32>(v1854);
							let v1856 = stack[v1845 * 4u + 108u];
							let v1857 = stack[v1845 * 4u + 109u];
							let v1858 = min(max(((1.25f - ((v1853 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1859 = ((v1804 * ((((v1789 * v1847) + (v1790 * v1849)) + (v1791 * v1851)) * (v621 * (v1858 * ((v1855 * 0.6666666f) * v1858))))) / v1805);
							let v1860 = (v1844 + (v1847 * v1859));
							let v1861 = (v1843 + (v1849 * v1859));
							let v1862 = (v1842 + (v1851 * v1859));
							let v1863 = ((((v1749 * v1847) + (v1748 * v1849)) + (v1747 * v1851)) * ((v1797 * v1855) * v1858));
							let v1864 = local0[v1841 + 3u];
							let v1865 = ((v621 * ((v619 * bitcast<f32>(v1864)) + v1863)) + v1859);
							let v1866 = (v1856 == 4294967295u);
							let v1867 = (!v1866);
							if v1867 {
								let v1868 = local1[v1841 + 3u];
								let v1869 = ((v1863 / v1808) + (v1807 * bitcast<f32>(v1868)));
								let v1870 = (v1809 * bitcast<f32>(materials_[v66 + 1u].x));
								let v1871 = (v1858 > 0.5f);
								let v1872 = v1810 + v1856 * 27u;
								let v1873 = colliders_[v1872 + 24u];
								let v1874 = bitcast<f32>(v1873.z);
								if (!(v1874 == 0f)) {
									let v1875 = colliders_[v1872 + 25u];
									if (!(bitcast<f32>(v1875.y) > 0f)) {
										let v1876 = (-v1869);
										let v1877 = (v1847 * v1876);
										let v1878 = (v1849 * v1876);
										let v1879 = (v1851 * v1876);
										let v1880 = colliders_[v1872 + 21u];
										let v1881 = colliders_[v1872 + 22u];
										let v1882 = (v54 - bitcast<f32>(v1880.w));
										let v1883 = (v55 - bitcast<f32>(v1881.x));
										let v1884 = (v56 - bitcast<f32>(v1881.y));
										let v1885 = (1f / v1874);
										let v1886 = (v1885 * ((v1879 * v1883) - (v1878 * v1884)));
										let v1887 = (v1885 * ((v1877 * v1884) - (v1879 * v1882)));
										let v1888 = (v1885 * ((v1878 * v1882) - (v1877 * v1883)));
										let v1889 = v1811 * 2u + v1856 * 31u;
										let v1890 = wide_from_float(min(max((v1877 * 16777216f), (-1e+15f)), 1e+15f));
										let v1891 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 16u], i32(v1890.x)));
										let v1892 = (u32((v1891 > (v1890.x ^ 4294967295u))) + vec2u(v1890.y >> 0u, 0u).x);
										if (v1892 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 17u], i32(v1892));
										}
										let v1893 = wide_from_float(min(max((v1878 * 16777216f), (-1e+15f)), 1e+15f));
										let v1894 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 18u], i32(v1893.x)));
										let v1895 = (u32((v1894 > (v1893.x ^ 4294967295u))) + vec2u(v1893.y >> 0u, 0u).x);
										if (v1895 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 19u], i32(v1895));
										}
										let v1896 = wide_from_float(min(max((v1879 * 16777216f), (-1e+15f)), 1e+15f));
										let v1897 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 20u], i32(v1896.x)));
										let v1898 = (u32((v1897 > (v1896.x ^ 4294967295u))) + vec2u(v1896.y >> 0u, 0u).x);
										if (v1898 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 21u], i32(v1898));
										}
										let v1899 = wide_from_float(min(max((v1886 * 16777216f), (-1e+15f)), 1e+15f));
										let v1900 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 22u], i32(v1899.x)));
										let v1901 = (u32((v1900 > (v1899.x ^ 4294967295u))) + vec2u(v1899.y >> 0u, 0u).x);
										if (v1901 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 23u], i32(v1901));
										}
										let v1902 = wide_from_float(min(max((v1887 * 16777216f), (-1e+15f)), 1e+15f));
										let v1903 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 24u], i32(v1902.x)));
										let v1904 = (u32((v1903 > (v1902.x ^ 4294967295u))) + vec2u(v1902.y >> 0u, 0u).x);
										if (v1904 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 25u], i32(v1904));
										}
										let v1905 = wide_from_float(min(max((v1888 * 16777216f), (-1e+15f)), 1e+15f));
										let v1906 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 26u], i32(v1905.x)));
										let v1907 = (u32((v1906 > (v1905.x ^ 4294967295u))) + vec2u(v1905.y >> 0u, 0u).x);
										if (v1907 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 27u], i32(v1907));
										}
										let v1908 = wide_from_float(min(max((v1869 * 16777216f), (-1e+15f)), 1e+15f));
										let v1909 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 28u], i32(v1908.x)));
										let v1910 = (u32((v1909 > (v1908.x ^ 4294967295u))) + vec2u(v1908.y >> 0u, 0u).x);
										if (v1910 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 29u], i32(v1910));
										}
										let v1911 = wide_from_float(min(max(((v1869 * v1870) * 16777216f), (-1e+15f)), 1e+15f));
										let v1912 = u32(atomicAdd(&impulse_sums_[v1889 * 2u + 30u], i32(v1911.x)));
										let v1913 = (u32((v1912 > (v1911.x ^ 4294967295u))) + vec2u(v1911.y >> 0u, 0u).x);
										if (v1913 != 0u) {
											atomicAdd(&impulse_sums_[v1889 * 2u + 31u], i32(v1913));
										}
										if v1871 {
											atomicMax(&impulse_sums_[v1889 * 2u + 54u], i32(bitcast<u32>((1f / max(v1870, 1e-20f)))));
										}
									}
								}
							}
							let v1914 = stack[102u];
							if (v1812 & (v1914 > 1u)) {
								let v1915 = (max(v1865, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
								let v1916 = v1810 + v1856 * 27u;
								let v1917 = select(v1814, true, v1866);
								let v1918 = (!v1917);
								let v1919 = v1811 * 2u + v1856 * 31u;
								var v1920 = 0u;
								loop {
									let v1921 = v1920;
									let v1922 = v1921 * 2u;
									let v1923 = stack[v1922 * 4u + 103u];
									let v1924 = bitcast<f32>(v1923);
									let v1925 = stack[v1922 * 4u + 104u];
									let v1926 = bitcast<f32>(v1925);
									let v1927 = stack[v1922 * 4u + 105u];
									let v1928 = bitcast<f32>(v1927);
									let v1929 = stack[v1922 * 4u + 106u];
									let v1930 = bitcast<f32>(v1929);
									let v1931 = stack[v1922 * 4u + 107u];
									let v1932 = bitcast<f32>(v1931);
									let v1933 = stack[v1922 * 4u + 108u];
									if (v1933 != 4294967295u) {
										let v1934 = v1810 + v1933 * 27u;
										let v1935 = colliders_[v1934 + 24u];
										if (v1935.w != 4294967295u) {
											var v1936 = v1917;
											if v1918 {
												let v1937 = colliders_[v1916 + 24u];
												var v1938 = true;
												if (v1937.w != 4294967295u) {
													var v1939 = false;
													if (v1937.w != v1935.w) {
														let v1940 = colliders_[v1916 + 24u];
														let v1941 = colliders_[v1934 + 24u];
														v1939 = (!(bitcast<f32>(v1940.z) <= bitcast<f32>(v1941.z)));
													}
													v1938 = v1939;
												}
												v1936 = v1938;
											}
											if v1936 {
												let v1942 = (((v1847 * v1924) + (v1849 * v1926)) + (v1851 * v1928));
												let v1943 = colliders_[v1934 + 25u];
												let v1944 = bitcast<f32>(v1943.z);
												let v1945 = bitcast<f32>(v1943.w);
												let v1946 = colliders_[v1934 + 26u];
												let v1947 = bitcast<f32>(v1946.x);
												let v1948 = colliders_[v1934 + 21u];
												let v1949 = colliders_[v1934 + 22u];
												let v1950 = colliders_[v1934 + 19u];
												let v1951 = colliders_[v1934 + 20u];
												let v1952 = (bitcast<f32>(v1948.w) + (((v1944 * bitcast<f32>(v1950.z)) + (v1945 * bitcast<f32>(v1951.y))) + (v1947 * bitcast<f32>(v1948.x))));
												let v1953 = (bitcast<f32>(v1949.x) + (((v1944 * bitcast<f32>(v1950.w)) + (v1945 * bitcast<f32>(v1951.z))) + (v1947 * bitcast<f32>(v1948.y))));
												let v1954 = (bitcast<f32>(v1949.y) + (((v1944 * bitcast<f32>(v1951.x)) + (v1945 * bitcast<f32>(v1951.w))) + (v1947 * bitcast<f32>(v1948.z))));
												let v1955 = (v1815 + v1930);
												let v1956 = ((v54 - (v1924 * v1955)) - v1952);
												let v1957 = ((v55 - (v1926 * v1955)) - v1953);
												let v1958 = ((v56 - (v1928 * v1955)) - v1954);
												let v1959 = (min(max(((1.25f - ((v1930 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v1932 * (v1816 * ((((v1924 - (v1847 * v1942)) * v1956) + ((v1926 - (v1849 * v1942)) * v1957)) + ((v1928 - (v1851 * v1942)) * v1958)))));
												let v1960 = (min(max(((1.2f - ((v1813 * (v1853 - (v1930 * v1942))) + select((min(v1942, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v1959);
												if (!(v1960 == 0f)) {
													let v1961 = (v1858 * (v1855 * v1960));
													let v1962 = v1811 * 2u + v1933 * 31u;
													let v1963 = wide_from_float(min(max(((v1847 * v1961) * 16777216f), (-1e+15f)), 1e+15f));
													let v1964 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 44u], i32(v1963.x)));
													let v1965 = (u32((v1964 > (v1963.x ^ 4294967295u))) + vec2u(v1963.y >> 0u, 0u).x);
													if (v1965 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 45u], i32(v1965));
													}
													let v1966 = wide_from_float(min(max(((v1849 * v1961) * 16777216f), (-1e+15f)), 1e+15f));
													let v1967 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 46u], i32(v1966.x)));
													let v1968 = (u32((v1967 > (v1966.x ^ 4294967295u))) + vec2u(v1966.y >> 0u, 0u).x);
													if (v1968 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 47u], i32(v1968));
													}
													let v1969 = wide_from_float(min(max(((v1851 * v1961) * 16777216f), (-1e+15f)), 1e+15f));
													let v1970 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 48u], i32(v1969.x)));
													let v1971 = (u32((v1970 > (v1969.x ^ 4294967295u))) + vec2u(v1969.y >> 0u, 0u).x);
													if (v1971 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 49u], i32(v1971));
													}
													let v1972 = wide_from_float(min(max((v1961 * 16777216f), (-1e+15f)), 1e+15f));
													let v1973 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 50u], i32(v1972.x)));
													let v1974 = (u32((v1973 > (v1972.x ^ 4294967295u))) + vec2u(v1972.y >> 0u, 0u).x);
													if (v1974 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 51u], i32(v1974));
													}
													let v1975 = (v1952 + (v1817 * v1956));
													let v1976 = (v1953 + (v1817 * v1957));
													let v1977 = (v1954 + (v1817 * v1958));
													let v1978 = (v1915 * v1960);
													let v1979 = (v1847 * v1978);
													let v1980 = (v1849 * v1978);
													let v1981 = (v1851 * v1978);
													let v1982 = colliders_[v1934 + 21u];
													let v1983 = colliders_[v1934 + 22u];
													let v1984 = (v1975 - bitcast<f32>(v1982.w));
													let v1985 = (v1976 - bitcast<f32>(v1983.x));
													let v1986 = (v1977 - bitcast<f32>(v1983.y));
													let v1987 = colliders_[v1934 + 24u];
													let v1988 = (1f / bitcast<f32>(v1987.z));
													let v1989 = (v1988 * ((v1981 * v1985) - (v1980 * v1986)));
													let v1990 = (v1988 * ((v1979 * v1986) - (v1981 * v1984)));
													let v1991 = (v1988 * ((v1980 * v1984) - (v1979 * v1985)));
													let v1992 = wide_from_float(min(max((v1979 * 16777216f), (-1e+15f)), 1e+15f));
													let v1993 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 32u], i32(v1992.x)));
													let v1994 = (u32((v1993 > (v1992.x ^ 4294967295u))) + vec2u(v1992.y >> 0u, 0u).x);
													if (v1994 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 33u], i32(v1994));
													}
													let v1995 = wide_from_float(min(max((v1980 * 16777216f), (-1e+15f)), 1e+15f));
													let v1996 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 34u], i32(v1995.x)));
													let v1997 = (u32((v1996 > (v1995.x ^ 4294967295u))) + vec2u(v1995.y >> 0u, 0u).x);
													if (v1997 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 35u], i32(v1997));
													}
													let v1998 = wide_from_float(min(max((v1981 * 16777216f), (-1e+15f)), 1e+15f));
													let v1999 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 36u], i32(v1998.x)));
													let v2000 = (u32((v1999 > (v1998.x ^ 4294967295u))) + vec2u(v1998.y >> 0u, 0u).x);
													if (v2000 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 37u], i32(v2000));
													}
													let v2001 = wide_from_float(min(max((v1989 * 16777216f), (-1e+15f)), 1e+15f));
													let v2002 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 38u], i32(v2001.x)));
													let v2003 = (u32((v2002 > (v2001.x ^ 4294967295u))) + vec2u(v2001.y >> 0u, 0u).x);
													if (v2003 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 39u], i32(v2003));
													}
													let v2004 = wide_from_float(min(max((v1990 * 16777216f), (-1e+15f)), 1e+15f));
													let v2005 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 40u], i32(v2004.x)));
													let v2006 = (u32((v2005 > (v2004.x ^ 4294967295u))) + vec2u(v2004.y >> 0u, 0u).x);
													if (v2006 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 41u], i32(v2006));
													}
													let v2007 = wide_from_float(min(max((v1991 * 16777216f), (-1e+15f)), 1e+15f));
													let v2008 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 42u], i32(v2007.x)));
													let v2009 = (u32((v2008 > (v2007.x ^ 4294967295u))) + vec2u(v2007.y >> 0u, 0u).x);
													if (v2009 != 0u) {
														atomicAdd(&impulse_sums_[v1962 * 2u + 43u], i32(v2009));
													}
													let v2010 = u32(atomicLoad(&impulse_sums_[v1962 * 2u + 55u]));
													let v2011 = (1f - bitcast<f32>(v2010));
													let v2012 = (v1979 * v2011);
													let v2013 = (v1980 * v2011);
													let v2014 = (v1981 * v2011);
													if v1867 {
														let v2015 = colliders_[v1916 + 24u];
														let v2016 = bitcast<f32>(v2015.z);
														if (!(v2016 == 0f)) {
															if (!(((v2014 * v2014) + ((v2012 * v2012) + (v2013 * v2013))) == 0f)) {
																let v2017 = colliders_[v1916 + 21u];
																let v2018 = colliders_[v1916 + 22u];
																let v2019 = (v1975 - bitcast<f32>(v2017.w));
																let v2020 = (v1976 - bitcast<f32>(v2018.x));
																let v2021 = (v1977 - bitcast<f32>(v2018.y));
																let v2022 = (1f / v2016);
																let v2023 = (v2022 * ((v2013 * v2021) - (v2014 * v2020)));
																let v2024 = (v2022 * ((v2014 * v2019) - (v2012 * v2021)));
																let v2025 = (v2022 * ((v2012 * v2020) - (v2013 * v2019)));
																let v2026 = wide_from_float(min(max((v2012 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2027 = u32(atomicAdd(&impulse_sums_[v1919 * 2u], i32(v2026.x)));
																let v2028 = (u32((v2027 > (v2026.x ^ 4294967295u))) + vec2u(v2026.y >> 0u, 0u).x);
																if (v2028 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 1u], i32(v2028));
																}
																let v2029 = wide_from_float(min(max((v2013 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2030 = u32(atomicAdd(&impulse_sums_[v1919 * 2u + 2u], i32(v2029.x)));
																let v2031 = (u32((v2030 > (v2029.x ^ 4294967295u))) + vec2u(v2029.y >> 0u, 0u).x);
																if (v2031 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 3u], i32(v2031));
																}
																let v2032 = wide_from_float(min(max((v2014 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v2033 = u32(atomicAdd(&impulse_sums_[v1919 * 2u + 4u], i32(v2032.x)));
																let v2034 = (u32((v2033 > (v2032.x ^ 4294967295u))) + vec2u(v2032.y >> 0u, 0u).x);
																if (v2034 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 5u], i32(v2034));
																}
																let v2035 = wide_from_float(min(max((v2023 * 16777216f), (-1e+15f)), 1e+15f));
																let v2036 = u32(atomicAdd(&impulse_sums_[v1919 * 2u + 6u], i32(v2035.x)));
																let v2037 = (u32((v2036 > (v2035.x ^ 4294967295u))) + vec2u(v2035.y >> 0u, 0u).x);
																if (v2037 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 7u], i32(v2037));
																}
																let v2038 = wide_from_float(min(max((v2024 * 16777216f), (-1e+15f)), 1e+15f));
																let v2039 = u32(atomicAdd(&impulse_sums_[v1919 * 2u + 8u], i32(v2038.x)));
																let v2040 = (u32((v2039 > (v2038.x ^ 4294967295u))) + vec2u(v2038.y >> 0u, 0u).x);
																if (v2040 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 9u], i32(v2040));
																}
																let v2041 = wide_from_float(min(max((v2025 * 16777216f), (-1e+15f)), 1e+15f));
																let v2042 = u32(atomicAdd(&impulse_sums_[v1919 * 2u + 10u], i32(v2041.x)));
																let v2043 = (u32((v2042 > (v2041.x ^ 4294967295u))) + vec2u(v2041.y >> 0u, 0u).x);
																if (v2043 != 0u) {
																	atomicAdd(&impulse_sums_[v1919 * 2u + 11u], i32(v2043));
																}
															}
														}
													}
												}
											}
										}
									}
									let v2044 = (v1921 + 1u);
									let v2045 = stack[102u];
									if (v2044 >= v2045) {
										break;
									}
									else {
										v1920 = v2044;
										continue;
									}
								}
							}
							var v2046 = v1831;
							var v2047 = v1830;
							var v2048 = v1829;
							if (!(v1818 | v1866)) {
								let v2049 = v1810 + (v1856 & 4095u) * 27u;
								let v2050 = colliders_[v2049 + 22u];
								let v2051 = colliders_[v2049 + 23u];
								let v2052 = bitcast<f32>(v2051.y);
								let v2053 = bitcast<f32>(v2051.z);
								let v2054 = bitcast<f32>(v2051.w);
								let v2055 = colliders_[v2049 + 21u];
								let v2056 = (v54 - bitcast<f32>(v2055.w));
								let v2057 = (v55 - bitcast<f32>(v2050.x));
								let v2058 = (v56 - bitcast<f32>(v2050.y));
								let v2059 = (bitcast<f32>(v2050.z) + ((v2053 * v2058) - (v2054 * v2057)));
								let v2060 = (bitcast<f32>(v2050.w) + ((v2054 * v2056) - (v2052 * v2058)));
								let v2061 = (bitcast<f32>(v2051.x) + ((v2052 * v2057) - (v2053 * v2056)));
								let v2062 = colliders_[v2049 + 2u];
								var v2063 = 0f;
								var v2064 = 0f;
								var v2065 = 0f;
								if (!(bitcast<f32>(v2062.z) == 0f)) {
									let v2066 = colliders_[v2049 + 19u];
									let v2067 = bitcast<f32>(v2066.z);
									let v2068 = bitcast<f32>(v2066.w);
									let v2069 = colliders_[v2049 + 20u];
									let v2070 = bitcast<f32>(v2069.x);
									let v2071 = (((v2056 * v2067) + (v2057 * v2068)) + (v2058 * v2070));
									let v2072 = bitcast<f32>(v2069.y);
									let v2073 = bitcast<f32>(v2069.z);
									let v2074 = bitcast<f32>(v2069.w);
									let v2075 = (((v2056 * v2072) + (v2057 * v2073)) + (v2058 * v2074));
									let v2076 = colliders_[v2049 + 21u];
									let v2077 = bitcast<f32>(v2076.x);
									let v2078 = bitcast<f32>(v2076.y);
									let v2079 = bitcast<f32>(v2076.z);
									let v2080 = (((v2056 * v2077) + (v2057 * v2078)) + (v2058 * v2079));
									let v2081 = colliders_[v2049 + 2u];
									let v2082 = bitcast<f32>(v2081.w);
									let v2083 = colliders_[v2049];
									let v2084 = ((((v1857 << 12u) | v1856) >> 12u) * 3u);
									let v2085 = v2083.z + v2084;
									let v2086 = pool_[v2085];
									let v2087 = bitcast<f32>(v2086.x);
									let v2088 = bitcast<f32>(v2086.y);
									let v2089 = bitcast<f32>(v2086.z);
									let v2090 = pool_[v2085 + 1u];
									let v2091 = bitcast<f32>(v2090.x);
									let v2092 = bitcast<f32>(v2090.y);
									let v2093 = bitcast<f32>(v2090.z);
									let v2094 = pool_[v2085 + 2u];
									let v2095 = bitcast<f32>(v2094.x);
									let v2096 = bitcast<f32>(v2094.y);
									let v2097 = bitcast<f32>(v2094.z);
									var v2098 = v2087;
									var v2099 = v2088;
									var v2100 = v2089;
									var v2101 = v2091;
									var v2102 = v2092;
									var v2103 = v2093;
									var v2104 = v2095;
									var v2105 = v2096;
									var v2106 = v2097;
									if (!(v2082 == 0f)) {
										let v2107 = colliders_[v2049 + 2u];
										let v2108 = v2107.x + v2084;
										let v2109 = pool_[v2108];
										let v2110 = pool_[v2108 + 1u];
										let v2111 = pool_[v2108 + 2u];
										v2098 = (v2087 - (v2082 * bitcast<f32>(v2109.x)));
										v2099 = (v2088 - (v2082 * bitcast<f32>(v2109.y)));
										v2100 = (v2089 - (v2082 * bitcast<f32>(v2109.z)));
										v2101 = (v2091 - (v2082 * bitcast<f32>(v2110.x)));
										v2102 = (v2092 - (v2082 * bitcast<f32>(v2110.y)));
										v2103 = (v2093 - (v2082 * bitcast<f32>(v2110.z)));
										v2104 = (v2095 - (v2082 * bitcast<f32>(v2111.x)));
										v2105 = (v2096 - (v2082 * bitcast<f32>(v2111.y)));
										v2106 = (v2097 - (v2082 * bitcast<f32>(v2111.z)));
									}
									let v2112 = colliders_[v2049 + 7u];
									let v2113 = colliders_[v2049 + 8u];
									let v2114 = colliders_[v2049 + 9u];
									let v2115 = (((v2071 * bitcast<f32>(v2112.y)) + (v2075 * bitcast<f32>(v2113.x))) + (v2080 * bitcast<f32>(v2113.w)));
									let v2116 = (((v2071 * bitcast<f32>(v2112.z)) + (v2075 * bitcast<f32>(v2113.y))) + (v2080 * bitcast<f32>(v2114.x)));
									let v2117 = (((v2071 * bitcast<f32>(v2112.w)) + (v2075 * bitcast<f32>(v2113.z))) + (v2080 * bitcast<f32>(v2114.y)));
									let v2118 = (v2101 - v2098);
									let v2119 = (v2102 - v2099);
									let v2120 = (v2103 - v2100);
									let v2121 = (v2104 - v2098);
									let v2122 = (v2105 - v2099);
									let v2123 = (v2106 - v2100);
									let v2124 = ((v2119 * v2123) - (v2120 * v2122));
									let v2125 = ((v2120 * v2121) - (v2118 * v2123));
									let v2126 = ((v2118 * v2122) - (v2119 * v2121));
									let v2127 = (v2098 - v2115);
									let v2128 = (v2099 - v2116);
									let v2129 = (v2100 - v2117);
									let v2130 = (v2101 - v2115);
									let v2131 = (v2102 - v2116);
									let v2132 = (v2103 - v2117);
									let v2133 = (v2104 - v2115);
									let v2134 = (v2105 - v2116);
									let v2135 = (v2106 - v2117);
									let v2136 = max(((v2126 * ((v2130 * v2134) - (v2133 * v2131))) + ((v2124 * ((v2131 * v2135) - (v2134 * v2132))) + (v2125 * ((v2133 * v2132) - (v2130 * v2135))))), 1e-30f);
									let v2137 = max(((v2126 * ((v2133 * v2128) - (v2127 * v2134))) + ((v2124 * ((v2134 * v2129) - (v2128 * v2135))) + (v2125 * ((v2127 * v2135) - (v2133 * v2129))))), 1e-30f);
									let v2138 = max(((v2126 * ((v2127 * v2131) - (v2130 * v2128))) + ((v2124 * ((v2128 * v2132) - (v2131 * v2129))) + (v2125 * ((v2130 * v2129) - (v2127 * v2132))))), 1e-30f);
									let v2139 = (1f / (v2138 + (v2136 + v2137)));
									let v2140 = (v2136 * v2139);
									let v2141 = (v2137 * v2139);
									let v2142 = (v2138 * v2139);
									let v2143 = colliders_[v2049 + 2u];
									let v2144 = v2143.x + v2084;
									let v2145 = pool_[v2144];
									let v2146 = pool_[v2144 + 1u];
									let v2147 = pool_[v2144 + 2u];
									let v2148 = ((bitcast<f32>(v2147.x) * v2142) + ((bitcast<f32>(v2145.x) * v2140) + (bitcast<f32>(v2146.x) * v2141)));
									let v2149 = ((bitcast<f32>(v2147.y) * v2142) + ((bitcast<f32>(v2145.y) * v2140) + (bitcast<f32>(v2146.y) * v2141)));
									let v2150 = ((bitcast<f32>(v2147.z) * v2142) + ((bitcast<f32>(v2145.z) * v2140) + (bitcast<f32>(v2146.z) * v2141)));
									let v2151 = colliders_[v2049 + 5u];
									let v2152 = colliders_[v2049 + 6u];
									let v2153 = (((bitcast<f32>(v2151.x) * v2148) + (bitcast<f32>(v2151.w) * v2149)) + (v2150 * bitcast<f32>(v2152.z)));
									let v2154 = (((bitcast<f32>(v2151.y) * v2148) + (bitcast<f32>(v2152.x) * v2149)) + (v2150 * bitcast<f32>(v2152.w)));
									let v2155 = (((bitcast<f32>(v2151.z) * v2148) + (bitcast<f32>(v2152.y) * v2149)) + (v2150 * bitcast<f32>(v2112.x)));
									v2063 = (((v2070 * v2153) + (v2074 * v2154)) + (v2079 * v2155));
									v2064 = (((v2068 * v2153) + (v2073 * v2154)) + (v2078 * v2155));
									v2065 = (((v2067 * v2153) + (v2072 * v2154)) + (v2077 * v2155));
								}
								v2046 = (v2061 + v2063);
								v2047 = (v2060 + v2064);
								v2048 = (v2059 + v2065);
							}
							let v2156 = (v62 - v2048);
							let v2157 = (v63 - v2047);
							let v2158 = (v64 - v2046);
							var v2159 = (-1f);
							if v1867 {
								let v2160 = v1810 + v1856 * 27u;
								let v2161 = colliders_[v2160 + 24u];
								v2159 = bitcast<f32>(v2161.x);
							}
							let v2162 = (((v1847 * v2156) + (v1849 * v2157)) + (v1851 * v2158));
							var v2163 = f32();
							var v2164 = f32();
							var v2165 = f32();
							var v2166 = true;
							if (!(v2159 < 0f)) {
								let v2167 = ((v2156 - (v1847 * v2162)) * 0.3f);
								let v2168 = ((v2157 - (v1849 * v2162)) * 0.3f);
								let v2169 = ((v2158 - (v1851 * v2162)) * 0.3f);
								let v2170 = (max(v1865, 0f) * v2159);
								let v2171 = ((v2169 * v2169) + ((v2167 * v2167) + (v2168 * v2168)));
								var v2172 = v2169;
								var v2173 = v2168;
								var v2174 = v2167;
								if (v2171 > (v2170 * v2170)) {
									let v2175 = (v2170 * inverseSqrt(v2171));
									v2172 = (v2169 * v2175);
									v2173 = (v2168 * v2175);
									v2174 = (v2167 * v2175);
								}
								v2163 = v2172;
								v2164 = v2173;
								v2165 = v2174;
								v2166 = false;
							}
							var v2176 = v2165;
							var v2177 = v2164;
							var v2178 = v2163;
							if v2166 {
								let v2179 = min(((v379 * ((v1855 * v1858) * (v1832 + (sqrt((((v2156 * v2156) + (v2157 * v2157)) + (v2158 * v2158))) * 0.003f)))) / v47), 0.3f);
								v2176 = (v2156 * v2179);
								v2177 = (v2157 * v2179);
								v2178 = (v2158 * v2179);
							}
							var v2180 = 0f;
							if v1867 {
								let v2181 = v1810 + v1856 * 27u;
								let v2182 = colliders_[v2181 + 24u];
								v2180 = select(v1858, 0f, (v2182.w == 4294967295u));
							}
							let v2183 = (v2162 * (v2180 * (-0.02f)));
							let v2184 = ((v1847 * v2183) - v2176);
							let v2185 = ((v1849 * v2183) - v2177);
							let v2186 = ((v1851 * v2183) - v2178);
							let v2187 = (v1860 + v2184);
							let v2188 = (v1861 + v2185);
							let v2189 = (v1862 + v2186);
							let v2190 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2191 = (v2190 * ((v1847 * v1865) + v2184));
							let v2192 = (v2190 * ((v1849 * v1865) + v2185));
							let v2193 = (v2190 * ((v1851 * v1865) + v2186));
							if v1867 {
								let v2194 = v1810 + v1856 * 27u;
								let v2195 = colliders_[v2194 + 24u];
								let v2196 = bitcast<f32>(v2195.z);
								if (!(v2196 == 0f)) {
									if (!(((v2193 * v2193) + ((v2191 * v2191) + (v2192 * v2192))) == 0f)) {
										let v2197 = colliders_[v2194 + 21u];
										let v2198 = colliders_[v2194 + 22u];
										let v2199 = (v54 - bitcast<f32>(v2197.w));
										let v2200 = (v55 - bitcast<f32>(v2198.x));
										let v2201 = (v56 - bitcast<f32>(v2198.y));
										let v2202 = (1f / v2196);
										let v2203 = (v2202 * ((v2192 * v2201) - (v2193 * v2200)));
										let v2204 = (v2202 * ((v2193 * v2199) - (v2191 * v2201)));
										let v2205 = (v2202 * ((v2191 * v2200) - (v2192 * v2199)));
										let v2206 = v1811 * 2u + v1856 * 31u;
										let v2207 = wide_from_float(min(max((v2191 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2208 = u32(atomicAdd(&impulse_sums_[v2206 * 2u], i32(v2207.x)));
										let v2209 = (u32((v2208 > (v2207.x ^ 4294967295u))) + vec2u(v2207.y >> 0u, 0u).x);
										if (v2209 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 1u], i32(v2209));
										}
										let v2210 = wide_from_float(min(max((v2192 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2211 = u32(atomicAdd(&impulse_sums_[v2206 * 2u + 2u], i32(v2210.x)));
										let v2212 = (u32((v2211 > (v2210.x ^ 4294967295u))) + vec2u(v2210.y >> 0u, 0u).x);
										if (v2212 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 3u], i32(v2212));
										}
										let v2213 = wide_from_float(min(max((v2193 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2214 = u32(atomicAdd(&impulse_sums_[v2206 * 2u + 4u], i32(v2213.x)));
										let v2215 = (u32((v2214 > (v2213.x ^ 4294967295u))) + vec2u(v2213.y >> 0u, 0u).x);
										if (v2215 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 5u], i32(v2215));
										}
										let v2216 = wide_from_float(min(max((v2203 * 16777216f), (-1e+15f)), 1e+15f));
										let v2217 = u32(atomicAdd(&impulse_sums_[v2206 * 2u + 6u], i32(v2216.x)));
										let v2218 = (u32((v2217 > (v2216.x ^ 4294967295u))) + vec2u(v2216.y >> 0u, 0u).x);
										if (v2218 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 7u], i32(v2218));
										}
										let v2219 = wide_from_float(min(max((v2204 * 16777216f), (-1e+15f)), 1e+15f));
										let v2220 = u32(atomicAdd(&impulse_sums_[v2206 * 2u + 8u], i32(v2219.x)));
										let v2221 = (u32((v2220 > (v2219.x ^ 4294967295u))) + vec2u(v2219.y >> 0u, 0u).x);
										if (v2221 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 9u], i32(v2221));
										}
										let v2222 = wide_from_float(min(max((v2205 * 16777216f), (-1e+15f)), 1e+15f));
										let v2223 = u32(atomicAdd(&impulse_sums_[v2206 * 2u + 10u], i32(v2222.x)));
										let v2224 = (u32((v2223 > (v2222.x ^ 4294967295u))) + vec2u(v2222.y >> 0u, 0u).x);
										if (v2224 != 0u) {
											atomicAdd(&impulse_sums_[v2206 * 2u + 11u], i32(v2224));
										}
									}
								}
							}
							if (v2180 > 0f) {
								let v2225 = (v2180 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2226 = v1810 + v1856 * 27u;
								let v2227 = colliders_[v2226 + 24u];
								if (v2227.w != 4294967295u) {
									let v2228 = v1833 * 2u + v2227.w * 77u;
									let v2229 = bodies_[v2228 + 4u];
									let v2230 = bodies_[v2228 + 5u];
									let v2231 = (v54 - bitcast<f32>(v2229.y));
									let v2232 = (v55 - bitcast<f32>(v2230.x));
									let v2233 = (v56 - bitcast<f32>(v2230.y));
									let v2234 = ((v1851 * v2232) - (v1849 * v2233));
									let v2235 = ((v1847 * v2233) - (v1851 * v2231));
									let v2236 = ((v1849 * v2231) - (v1847 * v2232));
									let v2237 = bodies_[v2228 + 66u];
									let v2238 = bodies_[v2228 + 67u];
									let v2239 = bodies_[v2228 + 68u];
									let v2240 = bodies_[v2228 + 69u];
									let v2241 = bodies_[v2228 + 70u];
									let v2242 = ((v2234 * (((bitcast<f32>(v2237.y) * v2234) + (v2235 * bitcast<f32>(v2239.x))) + (v2236 * bitcast<f32>(v2240.y)))) + (v2235 * (((bitcast<f32>(v2238.x) * v2234) + (v2235 * bitcast<f32>(v2239.y))) + (v2236 * bitcast<f32>(v2241.x)))));
									let v2243 = v1811 * 2u + v1856 * 31u;
									let v2244 = ((v2225 * (bitcast<f32>(v2237.x) + (v2242 + (v2236 * (((v2234 * bitcast<f32>(v2238.y)) + (v2235 * bitcast<f32>(v2240.x))) + (v2236 * bitcast<f32>(v2241.y))))))) * 16777216f);
									let v2245 = wide_from_float(min(max(v2244, (-1e+15f)), 1e+15f));
									let v2246 = u32(atomicAdd(&impulse_sums_[v2243 * 2u + 12u], i32(v2245.x)));
									let v2247 = (u32((v2246 > (v2245.x ^ 4294967295u))) + vec2u(v2245.y >> 0u, 0u).x);
									if (v2247 != 0u) {
										atomicAdd(&impulse_sums_[v2243 * 2u + 13u], i32(v2247));
									}
									let v2248 = wide_from_float(min(max((v2225 * 16777216f), (-1e+15f)), 1e+15f));
									let v2249 = u32(atomicAdd(&impulse_sums_[v2243 * 2u + 14u], i32(v2248.x)));
									let v2250 = (u32((v2249 > (v2248.x ^ 4294967295u))) + vec2u(v2248.y >> 0u, 0u).x);
									if (v2250 != 0u) {
										atomicAdd(&impulse_sums_[v2243 * 2u + 15u], i32(v2250));
									}
								}
							}
							let v2251 = (v1841 + 1u);
							let v2252 = stack[102u];
							if (v2251 >= v2252) {
								v1838 = v2187;
								v1839 = v2188;
								v1840 = v2189;
								break;
							}
							else {
								v1834 = v2251;
								v1835 = v2189;
								v1836 = v2188;
								v1837 = v2187;
								continue;
							}
						}
						v1801 = v1840;
						v1802 = v1839;
						v1803 = v1838;
					}
					let v2253 = (v62 + (v381 + v1803));
					let v2254 = (v63 + (v382 + v1802));
					let v2255 = (v64 + (v383 + v1801));
					var v2256 = v2255;
					var v2257 = v2254;
					var v2258 = v2253;
					if v489 {
						let v2259 = contacts_[v371 + 1u];
						let v2260 = bitcast<f32>(v2259.x);
						let v2261 = bitcast<f32>(v2259.y);
						let v2262 = bitcast<f32>(v2259.z);
						let v2263 = contacts_[v371];
						let v2264 = (((v2260 * bitcast<f32>(v2263.x)) + (v2261 * bitcast<f32>(v2263.y))) + (v2262 * bitcast<f32>(v2263.z)));
						var v2265 = v2253;
						var v2266 = v2254;
						var v2267 = v2255;
						if (v2264 < 0f) {
							let v2268 = (((v2260 * v2260) + (v2261 * v2261)) + (v2262 * v2262));
							var v2269 = v2255;
							var v2270 = v2254;
							var v2271 = v2253;
							if ((v2264 * v2264) > (v2268 * 0.85f)) {
								let v2272 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2273 = (min(max((((v47 * v2268) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2274 = contacts_[v371 + 1u];
								let v2275 = (v2274.w & 4095u);
								let v2276 = signature_[13u].x;
								let v2277 = v2276 + v2275 * 27u;
								let v2278 = colliders_[v2277 + 22u];
								let v2279 = colliders_[v2277 + 23u];
								let v2280 = bitcast<f32>(v2279.y);
								let v2281 = bitcast<f32>(v2279.z);
								let v2282 = bitcast<f32>(v2279.w);
								let v2283 = colliders_[v2277 + 21u];
								let v2284 = (v54 - bitcast<f32>(v2283.w));
								let v2285 = (v55 - bitcast<f32>(v2278.x));
								let v2286 = (v56 - bitcast<f32>(v2278.y));
								let v2287 = (bitcast<f32>(v2278.z) + ((v2281 * v2286) - (v2282 * v2285)));
								let v2288 = (bitcast<f32>(v2278.w) + ((v2282 * v2284) - (v2280 * v2286)));
								let v2289 = (bitcast<f32>(v2279.x) + ((v2280 * v2285) - (v2281 * v2284)));
								let v2290 = colliders_[v2277 + 2u];
								var v2291 = 0f;
								var v2292 = 0f;
								var v2293 = 0f;
								if (!(bitcast<f32>(v2290.z) == 0f)) {
									let v2294 = colliders_[v2277 + 19u];
									let v2295 = bitcast<f32>(v2294.z);
									let v2296 = bitcast<f32>(v2294.w);
									let v2297 = colliders_[v2277 + 20u];
									let v2298 = bitcast<f32>(v2297.x);
									let v2299 = (((v2284 * v2295) + (v2285 * v2296)) + (v2286 * v2298));
									let v2300 = bitcast<f32>(v2297.y);
									let v2301 = bitcast<f32>(v2297.z);
									let v2302 = bitcast<f32>(v2297.w);
									let v2303 = (((v2284 * v2300) + (v2285 * v2301)) + (v2286 * v2302));
									let v2304 = colliders_[v2277 + 21u];
									let v2305 = bitcast<f32>(v2304.x);
									let v2306 = bitcast<f32>(v2304.y);
									let v2307 = bitcast<f32>(v2304.z);
									let v2308 = (((v2284 * v2305) + (v2285 * v2306)) + (v2286 * v2307));
									let v2309 = colliders_[v2277 + 2u];
									let v2310 = bitcast<f32>(v2309.w);
									let v2311 = colliders_[v2277];
									let v2312 = ((v2274.w >> 12u) * 3u);
									let v2313 = v2311.z + v2312;
									let v2314 = pool_[v2313];
									let v2315 = bitcast<f32>(v2314.x);
									let v2316 = bitcast<f32>(v2314.y);
									let v2317 = bitcast<f32>(v2314.z);
									let v2318 = pool_[v2313 + 1u];
									let v2319 = bitcast<f32>(v2318.x);
									let v2320 = bitcast<f32>(v2318.y);
									let v2321 = bitcast<f32>(v2318.z);
									let v2322 = pool_[v2313 + 2u];
									let v2323 = bitcast<f32>(v2322.x);
									let v2324 = bitcast<f32>(v2322.y);
									let v2325 = bitcast<f32>(v2322.z);
									var v2326 = v2315;
									var v2327 = v2316;
									var v2328 = v2317;
									var v2329 = v2319;
									var v2330 = v2320;
									var v2331 = v2321;
									var v2332 = v2323;
									var v2333 = v2324;
									var v2334 = v2325;
									if (!(v2310 == 0f)) {
										let v2335 = colliders_[v2277 + 2u];
										let v2336 = v2335.x + v2312;
										let v2337 = pool_[v2336];
										let v2338 = pool_[v2336 + 1u];
										let v2339 = pool_[v2336 + 2u];
										v2326 = (v2315 - (v2310 * bitcast<f32>(v2337.x)));
										v2327 = (v2316 - (v2310 * bitcast<f32>(v2337.y)));
										v2328 = (v2317 - (v2310 * bitcast<f32>(v2337.z)));
										v2329 = (v2319 - (v2310 * bitcast<f32>(v2338.x)));
										v2330 = (v2320 - (v2310 * bitcast<f32>(v2338.y)));
										v2331 = (v2321 - (v2310 * bitcast<f32>(v2338.z)));
										v2332 = (v2323 - (v2310 * bitcast<f32>(v2339.x)));
										v2333 = (v2324 - (v2310 * bitcast<f32>(v2339.y)));
										v2334 = (v2325 - (v2310 * bitcast<f32>(v2339.z)));
									}
									let v2340 = colliders_[v2277 + 7u];
									let v2341 = colliders_[v2277 + 8u];
									let v2342 = colliders_[v2277 + 9u];
									let v2343 = (((v2299 * bitcast<f32>(v2340.y)) + (v2303 * bitcast<f32>(v2341.x))) + (v2308 * bitcast<f32>(v2341.w)));
									let v2344 = (((v2299 * bitcast<f32>(v2340.z)) + (v2303 * bitcast<f32>(v2341.y))) + (v2308 * bitcast<f32>(v2342.x)));
									let v2345 = (((v2299 * bitcast<f32>(v2340.w)) + (v2303 * bitcast<f32>(v2341.z))) + (v2308 * bitcast<f32>(v2342.y)));
									let v2346 = (v2329 - v2326);
									let v2347 = (v2330 - v2327);
									let v2348 = (v2331 - v2328);
									let v2349 = (v2332 - v2326);
									let v2350 = (v2333 - v2327);
									let v2351 = (v2334 - v2328);
									let v2352 = ((v2347 * v2351) - (v2348 * v2350));
									let v2353 = ((v2348 * v2349) - (v2346 * v2351));
									let v2354 = ((v2346 * v2350) - (v2347 * v2349));
									let v2355 = (v2326 - v2343);
									let v2356 = (v2327 - v2344);
									let v2357 = (v2328 - v2345);
									let v2358 = (v2329 - v2343);
									let v2359 = (v2330 - v2344);
									let v2360 = (v2331 - v2345);
									let v2361 = (v2332 - v2343);
									let v2362 = (v2333 - v2344);
									let v2363 = (v2334 - v2345);
									let v2364 = max(((v2354 * ((v2358 * v2362) - (v2361 * v2359))) + ((v2352 * ((v2359 * v2363) - (v2362 * v2360))) + (v2353 * ((v2361 * v2360) - (v2358 * v2363))))), 1e-30f);
									let v2365 = max(((v2354 * ((v2361 * v2356) - (v2355 * v2362))) + ((v2352 * ((v2362 * v2357) - (v2356 * v2363))) + (v2353 * ((v2355 * v2363) - (v2361 * v2357))))), 1e-30f);
									let v2366 = max(((v2354 * ((v2355 * v2359) - (v2358 * v2356))) + ((v2352 * ((v2356 * v2360) - (v2359 * v2357))) + (v2353 * ((v2358 * v2357) - (v2355 * v2360))))), 1e-30f);
									let v2367 = (1f / (v2366 + (v2364 + v2365)));
									let v2368 = (v2364 * v2367);
									let v2369 = (v2365 * v2367);
									let v2370 = (v2366 * v2367);
									let v2371 = colliders_[v2277 + 2u];
									let v2372 = v2371.x + v2312;
									let v2373 = pool_[v2372];
									let v2374 = pool_[v2372 + 1u];
									let v2375 = pool_[v2372 + 2u];
									let v2376 = ((bitcast<f32>(v2375.x) * v2370) + ((bitcast<f32>(v2373.x) * v2368) + (bitcast<f32>(v2374.x) * v2369)));
									let v2377 = ((bitcast<f32>(v2375.y) * v2370) + ((bitcast<f32>(v2373.y) * v2368) + (bitcast<f32>(v2374.y) * v2369)));
									let v2378 = ((bitcast<f32>(v2375.z) * v2370) + ((bitcast<f32>(v2373.z) * v2368) + (bitcast<f32>(v2374.z) * v2369)));
									let v2379 = colliders_[v2277 + 5u];
									let v2380 = colliders_[v2277 + 6u];
									let v2381 = (((bitcast<f32>(v2379.x) * v2376) + (bitcast<f32>(v2379.w) * v2377)) + (v2378 * bitcast<f32>(v2380.z)));
									let v2382 = (((bitcast<f32>(v2379.y) * v2376) + (bitcast<f32>(v2380.x) * v2377)) + (v2378 * bitcast<f32>(v2380.w)));
									let v2383 = (((bitcast<f32>(v2379.z) * v2376) + (bitcast<f32>(v2380.y) * v2377)) + (v2378 * bitcast<f32>(v2340.x)));
									v2291 = (((v2298 * v2381) + (v2302 * v2382)) + (v2307 * v2383));
									v2292 = (((v2296 * v2381) + (v2301 * v2382)) + (v2306 * v2383));
									v2293 = (((v2295 * v2381) + (v2300 * v2382)) + (v2305 * v2383));
								}
								let v2384 = (v2273 * ((v2287 + v2293) - v2253));
								let v2385 = (v2273 * ((v2288 + v2292) - v2254));
								let v2386 = (v2273 * ((v2289 + v2291) - v2255));
								let v2387 = (v2272 * v2384);
								let v2388 = (v2272 * v2385);
								let v2389 = (v2272 * v2386);
								let v2390 = colliders_[v2277 + 24u];
								let v2391 = bitcast<f32>(v2390.z);
								if (!(v2391 == 0f)) {
									if (!((((v2387 * v2387) + (v2388 * v2388)) + (v2389 * v2389)) == 0f)) {
										let v2392 = (1f / v2391);
										let v2393 = (v2392 * ((v2286 * v2388) - (v2285 * v2389)));
										let v2394 = (v2392 * ((v2284 * v2389) - (v2286 * v2387)));
										let v2395 = (v2392 * ((v2285 * v2387) - (v2284 * v2388)));
										let v2396 = signature_[15u].x;
										let v2397 = v2396 * 2u + v2275 * 31u;
										let v2398 = wide_from_float(min(max((v2387 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2399 = u32(atomicAdd(&impulse_sums_[v2397 * 2u], i32(v2398.x)));
										let v2400 = (u32((v2399 > (v2398.x ^ 4294967295u))) + vec2u(v2398.y >> 0u, 0u).x);
										if (v2400 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 1u], i32(v2400));
										}
										let v2401 = wide_from_float(min(max((v2388 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2402 = u32(atomicAdd(&impulse_sums_[v2397 * 2u + 2u], i32(v2401.x)));
										let v2403 = (u32((v2402 > (v2401.x ^ 4294967295u))) + vec2u(v2401.y >> 0u, 0u).x);
										if (v2403 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 3u], i32(v2403));
										}
										let v2404 = wide_from_float(min(max((v2389 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2405 = u32(atomicAdd(&impulse_sums_[v2397 * 2u + 4u], i32(v2404.x)));
										let v2406 = (u32((v2405 > (v2404.x ^ 4294967295u))) + vec2u(v2404.y >> 0u, 0u).x);
										if (v2406 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 5u], i32(v2406));
										}
										let v2407 = wide_from_float(min(max((v2393 * 16777216f), (-1e+15f)), 1e+15f));
										let v2408 = u32(atomicAdd(&impulse_sums_[v2397 * 2u + 6u], i32(v2407.x)));
										let v2409 = (u32((v2408 > (v2407.x ^ 4294967295u))) + vec2u(v2407.y >> 0u, 0u).x);
										if (v2409 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 7u], i32(v2409));
										}
										let v2410 = wide_from_float(min(max((v2394 * 16777216f), (-1e+15f)), 1e+15f));
										let v2411 = u32(atomicAdd(&impulse_sums_[v2397 * 2u + 8u], i32(v2410.x)));
										let v2412 = (u32((v2411 > (v2410.x ^ 4294967295u))) + vec2u(v2410.y >> 0u, 0u).x);
										if (v2412 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 9u], i32(v2412));
										}
										let v2413 = wide_from_float(min(max((v2395 * 16777216f), (-1e+15f)), 1e+15f));
										let v2414 = u32(atomicAdd(&impulse_sums_[v2397 * 2u + 10u], i32(v2413.x)));
										let v2415 = (u32((v2414 > (v2413.x ^ 4294967295u))) + vec2u(v2413.y >> 0u, 0u).x);
										if (v2415 != 0u) {
											atomicAdd(&impulse_sums_[v2397 * 2u + 11u], i32(v2415));
										}
									}
								}
								v2269 = (v2255 + v2386);
								v2270 = (v2254 + v2385);
								v2271 = (v2253 + v2384);
							}
							v2265 = v2271;
							v2266 = v2270;
							v2267 = v2269;
						}
						let v2416 = stack[102u];
						var v2417 = v2267;
						var v2418 = v2266;
						var v2419 = v2265;
						if (v2416 > 1u) {
							let v2420 = (v46 * 2.4f);
							let v2421 = stack[109u];
							let v2422 = ((v2421 & 2097152u) != 0u);
							var v2423 = 1u;
							var v2424 = false;
							var v2425 = bool();
							loop {
								let v2426 = v2423;
								let v2427 = v2424;
								let v2428 = v2426 * 2u;
								let v2429 = stack[v2428 * 4u + 103u];
								let v2430 = bitcast<f32>(v2429);
								let v2431 = stack[v2428 * 4u + 104u];
								let v2432 = bitcast<f32>(v2431);
								let v2433 = stack[v2428 * 4u + 105u];
								let v2434 = bitcast<f32>(v2433);
								let v2435 = stack[v2428 * 4u + 109u];
								let v2436 = ((v2435 & 2097152u) == 0u);
								let v2437 = stack[v2428 * 4u + 108u];
								let v2438 = ((v2435 & 1048576u) != 0u);
								var v2439 = 0u;
								var v2440 = v2427;
								var v2441 = bool();
								loop {
									let v2442 = v2439;
									let v2443 = v2440;
									let v2444 = v2442 * 2u;
									let v2445 = stack[v2444 * 4u + 103u];
									let v2446 = stack[v2444 * 4u + 104u];
									let v2447 = stack[v2444 * 4u + 105u];
									let v2448 = (((v2430 * bitcast<f32>(v2445)) + (v2432 * bitcast<f32>(v2446))) + (v2434 * bitcast<f32>(v2447)));
									var v2449 = true;
									if (v2448 <= (-0.999f)) {
										let v2450 = stack[v2428 * 4u + 106u];
										let v2451 = stack[v2444 * 4u + 106u];
										v2449 = (!((bitcast<f32>(v2450) + bitcast<f32>(v2451)) > v2420));
									}
									var v2452 = true;
									if v2436 {
										let v2453 = stack[v2444 * 4u + 109u];
										v2452 = select(v2422, true, ((v2453 & 2097152u) != 0u));
									}
									let v2454 = stack[v2444 * 4u + 108u];
									var v2455 = false;
									if (!((v2437 == v2454) & v2452)) {
										let v2456 = ((v2448 > 0.95f) & (v2437 != v2454));
										var v2457 = (!v2456);
										if (!select(v2438, true, v2456)) {
											let v2458 = stack[v2444 * 4u + 109u];
											v2457 = select(((abs(v2448) > 0.1f) & v2449), true, ((v2458 & 1048576u) != 0u));
										}
										v2455 = v2457;
									}
									let v2459 = (v2443 | v2455);
									let v2460 = (v2442 + 1u);
									if (v2460 == v2426) {
										v2441 = v2459;
										break;
									}
									else {
										v2439 = v2460;
										v2440 = v2459;
										continue;
									}
								}
								let v2461 = (v2426 + 1u);
								if (v2461 == v2416) {
									v2425 = v2441;
									break;
								}
								else {
									v2423 = v2461;
									v2424 = v2441;
									continue;
								}
							}
							var v2462 = v2267;
							var v2463 = v2266;
							var v2464 = v2265;
							if v2425 {
								let v2465 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2466 = (signature_[13u].z == 0u);
								var v2467 = f32();
								var v2468 = f32();
								var v2469 = f32();
								var v2470 = f32();
								var v2471 = f32();
								var v2472 = f32();
								var v2473 = v2466;
								if (!v2466) {
									let v2474 = stack[108u];
									var v2475 = f32();
									var v2476 = f32();
									var v2477 = f32();
									var v2478 = f32();
									var v2479 = f32();
									var v2480 = f32();
									var v2481 = true;
									if (v2474 != 4294967295u) {
										let v2482 = signature_[13u].x;
										let v2483 = v2482 + (v2474 & 4095u) * 27u;
										let v2484 = colliders_[v2483 + 22u];
										let v2485 = colliders_[v2483 + 23u];
										let v2486 = bitcast<f32>(v2485.y);
										let v2487 = bitcast<f32>(v2485.z);
										let v2488 = bitcast<f32>(v2485.w);
										let v2489 = colliders_[v2483 + 21u];
										let v2490 = (v54 - bitcast<f32>(v2489.w));
										let v2491 = (v55 - bitcast<f32>(v2484.x));
										let v2492 = (v56 - bitcast<f32>(v2484.y));
										let v2493 = (bitcast<f32>(v2484.z) + ((v2487 * v2492) - (v2488 * v2491)));
										let v2494 = (bitcast<f32>(v2484.w) + ((v2488 * v2490) - (v2486 * v2492)));
										let v2495 = (bitcast<f32>(v2485.x) + ((v2486 * v2491) - (v2487 * v2490)));
										let v2496 = colliders_[v2483 + 2u];
										var v2497 = 0f;
										var v2498 = 0f;
										var v2499 = 0f;
										if (!(bitcast<f32>(v2496.z) == 0f)) {
											let v2500 = colliders_[v2483 + 19u];
											let v2501 = bitcast<f32>(v2500.z);
											let v2502 = bitcast<f32>(v2500.w);
											let v2503 = colliders_[v2483 + 20u];
											let v2504 = bitcast<f32>(v2503.x);
											let v2505 = (((v2490 * v2501) + (v2491 * v2502)) + (v2492 * v2504));
											let v2506 = bitcast<f32>(v2503.y);
											let v2507 = bitcast<f32>(v2503.z);
											let v2508 = bitcast<f32>(v2503.w);
											let v2509 = (((v2490 * v2506) + (v2491 * v2507)) + (v2492 * v2508));
											let v2510 = colliders_[v2483 + 21u];
											let v2511 = bitcast<f32>(v2510.x);
											let v2512 = bitcast<f32>(v2510.y);
											let v2513 = bitcast<f32>(v2510.z);
											let v2514 = (((v2490 * v2511) + (v2491 * v2512)) + (v2492 * v2513));
											let v2515 = colliders_[v2483 + 2u];
											let v2516 = bitcast<f32>(v2515.w);
											let v2517 = colliders_[v2483];
											let v2518 = (((v2474 | (v2421 << 12u)) >> 12u) * 3u);
											let v2519 = v2517.z + v2518;
											let v2520 = pool_[v2519];
											let v2521 = bitcast<f32>(v2520.x);
											let v2522 = bitcast<f32>(v2520.y);
											let v2523 = bitcast<f32>(v2520.z);
											let v2524 = pool_[v2519 + 1u];
											let v2525 = bitcast<f32>(v2524.x);
											let v2526 = bitcast<f32>(v2524.y);
											let v2527 = bitcast<f32>(v2524.z);
											let v2528 = pool_[v2519 + 2u];
											let v2529 = bitcast<f32>(v2528.x);
											let v2530 = bitcast<f32>(v2528.y);
											let v2531 = bitcast<f32>(v2528.z);
											var v2532 = v2521;
											var v2533 = v2522;
											var v2534 = v2523;
											var v2535 = v2525;
											var v2536 = v2526;
											var v2537 = v2527;
											var v2538 = v2529;
											var v2539 = v2530;
											var v2540 = v2531;
											if (!(v2516 == 0f)) {
												let v2541 = colliders_[v2483 + 2u];
												let v2542 = v2541.x + v2518;
												let v2543 = pool_[v2542];
												let v2544 = pool_[v2542 + 1u];
												let v2545 = pool_[v2542 + 2u];
												v2532 = (v2521 - (v2516 * bitcast<f32>(v2543.x)));
												v2533 = (v2522 - (v2516 * bitcast<f32>(v2543.y)));
												v2534 = (v2523 - (v2516 * bitcast<f32>(v2543.z)));
												v2535 = (v2525 - (v2516 * bitcast<f32>(v2544.x)));
												v2536 = (v2526 - (v2516 * bitcast<f32>(v2544.y)));
												v2537 = (v2527 - (v2516 * bitcast<f32>(v2544.z)));
												v2538 = (v2529 - (v2516 * bitcast<f32>(v2545.x)));
												v2539 = (v2530 - (v2516 * bitcast<f32>(v2545.y)));
												v2540 = (v2531 - (v2516 * bitcast<f32>(v2545.z)));
											}
											let v2546 = colliders_[v2483 + 7u];
											let v2547 = colliders_[v2483 + 8u];
											let v2548 = colliders_[v2483 + 9u];
											let v2549 = (((v2505 * bitcast<f32>(v2546.y)) + (v2509 * bitcast<f32>(v2547.x))) + (v2514 * bitcast<f32>(v2547.w)));
											let v2550 = (((v2505 * bitcast<f32>(v2546.z)) + (v2509 * bitcast<f32>(v2547.y))) + (v2514 * bitcast<f32>(v2548.x)));
											let v2551 = (((v2505 * bitcast<f32>(v2546.w)) + (v2509 * bitcast<f32>(v2547.z))) + (v2514 * bitcast<f32>(v2548.y)));
											let v2552 = (v2535 - v2532);
											let v2553 = (v2536 - v2533);
											let v2554 = (v2537 - v2534);
											let v2555 = (v2538 - v2532);
											let v2556 = (v2539 - v2533);
											let v2557 = (v2540 - v2534);
											let v2558 = ((v2553 * v2557) - (v2554 * v2556));
											let v2559 = ((v2554 * v2555) - (v2552 * v2557));
											let v2560 = ((v2552 * v2556) - (v2553 * v2555));
											let v2561 = (v2532 - v2549);
											let v2562 = (v2533 - v2550);
											let v2563 = (v2534 - v2551);
											let v2564 = (v2535 - v2549);
											let v2565 = (v2536 - v2550);
											let v2566 = (v2537 - v2551);
											let v2567 = (v2538 - v2549);
											let v2568 = (v2539 - v2550);
											let v2569 = (v2540 - v2551);
											let v2570 = max(((v2560 * ((v2564 * v2568) - (v2567 * v2565))) + ((v2558 * ((v2565 * v2569) - (v2568 * v2566))) + (v2559 * ((v2567 * v2566) - (v2564 * v2569))))), 1e-30f);
											let v2571 = max(((v2560 * ((v2567 * v2562) - (v2561 * v2568))) + ((v2558 * ((v2568 * v2563) - (v2562 * v2569))) + (v2559 * ((v2561 * v2569) - (v2567 * v2563))))), 1e-30f);
											let v2572 = max(((v2560 * ((v2561 * v2565) - (v2564 * v2562))) + ((v2558 * ((v2562 * v2566) - (v2565 * v2563))) + (v2559 * ((v2564 * v2563) - (v2561 * v2566))))), 1e-30f);
											let v2573 = (1f / (v2572 + (v2570 + v2571)));
											let v2574 = (v2570 * v2573);
											let v2575 = (v2571 * v2573);
											let v2576 = (v2572 * v2573);
											let v2577 = colliders_[v2483 + 2u];
											let v2578 = v2577.x + v2518;
											let v2579 = pool_[v2578];
											let v2580 = pool_[v2578 + 1u];
											let v2581 = pool_[v2578 + 2u];
											let v2582 = ((bitcast<f32>(v2581.x) * v2576) + ((bitcast<f32>(v2579.x) * v2574) + (bitcast<f32>(v2580.x) * v2575)));
											let v2583 = ((bitcast<f32>(v2581.y) * v2576) + ((bitcast<f32>(v2579.y) * v2574) + (bitcast<f32>(v2580.y) * v2575)));
											let v2584 = ((bitcast<f32>(v2581.z) * v2576) + ((bitcast<f32>(v2579.z) * v2574) + (bitcast<f32>(v2580.z) * v2575)));
											let v2585 = colliders_[v2483 + 5u];
											let v2586 = colliders_[v2483 + 6u];
											let v2587 = (((bitcast<f32>(v2585.x) * v2582) + (bitcast<f32>(v2585.w) * v2583)) + (v2584 * bitcast<f32>(v2586.z)));
											let v2588 = (((bitcast<f32>(v2585.y) * v2582) + (bitcast<f32>(v2586.x) * v2583)) + (v2584 * bitcast<f32>(v2586.w)));
											let v2589 = (((bitcast<f32>(v2585.z) * v2582) + (bitcast<f32>(v2586.y) * v2583)) + (v2584 * bitcast<f32>(v2546.x)));
											v2497 = (((v2504 * v2587) + (v2508 * v2588)) + (v2513 * v2589));
											v2498 = (((v2502 * v2587) + (v2507 * v2588)) + (v2512 * v2589));
											v2499 = (((v2501 * v2587) + (v2506 * v2588)) + (v2511 * v2589));
										}
										let v2590 = bitcast<f32>(signature_[6u].z);
										let v2591 = bitcast<f32>(signature_[6u].w);
										let v2592 = bitcast<f32>(signature_[7u].x);
										let v2593 = bitcast<f32>(signature_[5u].w);
										let v2594 = bitcast<f32>(signature_[6u].x);
										let v2595 = bitcast<f32>(signature_[6u].y);
										let v2596 = (v379 + bitcast<f32>(signature_[1u].y));
										let v2597 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2596 * v2593)));
										let v2598 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2596 * v2594)));
										let v2599 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2596 * v2595)));
										v2475 = (v2495 + v2497);
										v2476 = (v2494 + v2498);
										v2477 = (v2493 + v2499);
										v2478 = (v2593 + ((v2591 * v2599) - (v2592 * v2598)));
										v2479 = (v2594 + ((v2592 * v2597) - (v2590 * v2599)));
										v2480 = (v2595 + ((v2590 * v2598) - (v2591 * v2597)));
										v2481 = false;
									}
									v2467 = v2475;
									v2468 = v2476;
									v2469 = v2477;
									v2470 = v2478;
									v2471 = v2479;
									v2472 = v2480;
									v2473 = v2481;
								}
								var v2600 = v2472;
								var v2601 = v2471;
								var v2602 = v2470;
								var v2603 = v2469;
								var v2604 = v2468;
								var v2605 = v2467;
								if v2473 {
									let v2606 = (v379 + bitcast<f32>(signature_[1u].y));
									let v2607 = bitcast<f32>(signature_[6u].z);
									let v2608 = bitcast<f32>(signature_[6u].w);
									let v2609 = bitcast<f32>(signature_[7u].x);
									let v2610 = bitcast<f32>(signature_[5u].w);
									let v2611 = bitcast<f32>(signature_[6u].x);
									let v2612 = bitcast<f32>(signature_[6u].y);
									let v2613 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2606 * v2610)));
									let v2614 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2606 * v2611)));
									let v2615 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2606 * v2612)));
									let v2616 = (v2610 + ((v2608 * v2615) - (v2609 * v2614)));
									let v2617 = (v2611 + ((v2609 * v2613) - (v2607 * v2615)));
									let v2618 = (v2612 + ((v2607 * v2614) - (v2608 * v2613)));
									v2600 = v2618;
									v2601 = v2617;
									v2602 = v2616;
									v2603 = v2616;
									v2604 = v2617;
									v2605 = v2618;
								}
								let v2619 = (v2265 - v2603);
								let v2620 = (v2266 - v2604);
								let v2621 = (v2267 - v2605);
								let v2622 = signature_[13u].x;
								let v2623 = stack[103u];
								let v2624 = bitcast<f32>(v2623);
								let v2625 = stack[104u];
								let v2626 = bitcast<f32>(v2625);
								let v2627 = stack[105u];
								let v2628 = bitcast<f32>(v2627);
								let v2629 = stack[108u];
								let v2630 = (v2629 == 4294967295u);
								let v2631 = v2622 + v2629 * 27u;
								var v2632 = 0u;
								var v2633 = sqrt((((v2619 * v2619) + (v2620 * v2620)) + (v2621 * v2621)));
								var v2634 = f32();
								loop {
									let v2635 = v2632;
									let v2636 = v2633;
									let v2637 = v2635 * 2u;
									let v2638 = stack[v2637 * 4u + 103u];
									let v2639 = bitcast<f32>(v2638);
									let v2640 = stack[v2637 * 4u + 104u];
									let v2641 = bitcast<f32>(v2640);
									let v2642 = stack[v2637 * 4u + 105u];
									let v2643 = bitcast<f32>(v2642);
									let v2644 = stack[v2637 * 4u + 108u];
									let v2645 = (v2644 == 4294967295u);
									let v2646 = (!v2645);
									var v2647 = v2600;
									var v2648 = v2601;
									var v2649 = v2602;
									if (!select(v2645, true, v2466)) {
										let v2650 = v2622 + (v2644 & 4095u) * 27u;
										let v2651 = colliders_[v2650 + 22u];
										let v2652 = colliders_[v2650 + 23u];
										let v2653 = bitcast<f32>(v2652.y);
										let v2654 = bitcast<f32>(v2652.z);
										let v2655 = bitcast<f32>(v2652.w);
										let v2656 = colliders_[v2650 + 21u];
										let v2657 = (v54 - bitcast<f32>(v2656.w));
										let v2658 = (v55 - bitcast<f32>(v2651.x));
										let v2659 = (v56 - bitcast<f32>(v2651.y));
										let v2660 = (bitcast<f32>(v2651.z) + ((v2654 * v2659) - (v2655 * v2658)));
										let v2661 = (bitcast<f32>(v2651.w) + ((v2655 * v2657) - (v2653 * v2659)));
										let v2662 = (bitcast<f32>(v2652.x) + ((v2653 * v2658) - (v2654 * v2657)));
										let v2663 = colliders_[v2650 + 2u];
										var v2664 = 0f;
										var v2665 = 0f;
										var v2666 = 0f;
										if (!(bitcast<f32>(v2663.z) == 0f)) {
											let v2667 = stack[v2637 * 4u + 109u];
											let v2668 = colliders_[v2650 + 19u];
											let v2669 = bitcast<f32>(v2668.z);
											let v2670 = bitcast<f32>(v2668.w);
											let v2671 = colliders_[v2650 + 20u];
											let v2672 = bitcast<f32>(v2671.x);
											let v2673 = (((v2657 * v2669) + (v2658 * v2670)) + (v2659 * v2672));
											let v2674 = bitcast<f32>(v2671.y);
											let v2675 = bitcast<f32>(v2671.z);
											let v2676 = bitcast<f32>(v2671.w);
											let v2677 = (((v2657 * v2674) + (v2658 * v2675)) + (v2659 * v2676));
											let v2678 = colliders_[v2650 + 21u];
											let v2679 = bitcast<f32>(v2678.x);
											let v2680 = bitcast<f32>(v2678.y);
											let v2681 = bitcast<f32>(v2678.z);
											let v2682 = (((v2657 * v2679) + (v2658 * v2680)) + (v2659 * v2681));
											let v2683 = colliders_[v2650 + 2u];
											let v2684 = bitcast<f32>(v2683.w);
											let v2685 = colliders_[v2650];
											let v2686 = ((((v2667 << 12u) | v2644) >> 12u) * 3u);
											let v2687 = v2685.z + v2686;
											let v2688 = pool_[v2687];
											let v2689 = bitcast<f32>(v2688.x);
											let v2690 = bitcast<f32>(v2688.y);
											let v2691 = bitcast<f32>(v2688.z);
											let v2692 = pool_[v2687 + 1u];
											let v2693 = bitcast<f32>(v2692.x);
											let v2694 = bitcast<f32>(v2692.y);
											let v2695 = bitcast<f32>(v2692.z);
											let v2696 = pool_[v2687 + 2u];
											let v2697 = bitcast<f32>(v2696.x);
											let v2698 = bitcast<f32>(v2696.y);
											let v2699 = bitcast<f32>(v2696.z);
											var v2700 = v2689;
											var v2701 = v2690;
											var v2702 = v2691;
											var v2703 = v2693;
											var v2704 = v2694;
											var v2705 = v2695;
											var v2706 = v2697;
											var v2707 = v2698;
											var v2708 = v2699;
											if (!(v2684 == 0f)) {
												let v2709 = colliders_[v2650 + 2u];
												let v2710 = v2709.x + v2686;
												let v2711 = pool_[v2710];
												let v2712 = pool_[v2710 + 1u];
												let v2713 = pool_[v2710 + 2u];
												v2700 = (v2689 - (v2684 * bitcast<f32>(v2711.x)));
												v2701 = (v2690 - (v2684 * bitcast<f32>(v2711.y)));
												v2702 = (v2691 - (v2684 * bitcast<f32>(v2711.z)));
												v2703 = (v2693 - (v2684 * bitcast<f32>(v2712.x)));
												v2704 = (v2694 - (v2684 * bitcast<f32>(v2712.y)));
												v2705 = (v2695 - (v2684 * bitcast<f32>(v2712.z)));
												v2706 = (v2697 - (v2684 * bitcast<f32>(v2713.x)));
												v2707 = (v2698 - (v2684 * bitcast<f32>(v2713.y)));
												v2708 = (v2699 - (v2684 * bitcast<f32>(v2713.z)));
											}
											let v2714 = colliders_[v2650 + 7u];
											let v2715 = colliders_[v2650 + 8u];
											let v2716 = colliders_[v2650 + 9u];
											let v2717 = (((v2673 * bitcast<f32>(v2714.y)) + (v2677 * bitcast<f32>(v2715.x))) + (v2682 * bitcast<f32>(v2715.w)));
											let v2718 = (((v2673 * bitcast<f32>(v2714.z)) + (v2677 * bitcast<f32>(v2715.y))) + (v2682 * bitcast<f32>(v2716.x)));
											let v2719 = (((v2673 * bitcast<f32>(v2714.w)) + (v2677 * bitcast<f32>(v2715.z))) + (v2682 * bitcast<f32>(v2716.y)));
											let v2720 = (v2703 - v2700);
											let v2721 = (v2704 - v2701);
											let v2722 = (v2705 - v2702);
											let v2723 = (v2706 - v2700);
											let v2724 = (v2707 - v2701);
											let v2725 = (v2708 - v2702);
											let v2726 = ((v2721 * v2725) - (v2722 * v2724));
											let v2727 = ((v2722 * v2723) - (v2720 * v2725));
											let v2728 = ((v2720 * v2724) - (v2721 * v2723));
											let v2729 = (v2700 - v2717);
											let v2730 = (v2701 - v2718);
											let v2731 = (v2702 - v2719);
											let v2732 = (v2703 - v2717);
											let v2733 = (v2704 - v2718);
											let v2734 = (v2705 - v2719);
											let v2735 = (v2706 - v2717);
											let v2736 = (v2707 - v2718);
											let v2737 = (v2708 - v2719);
											let v2738 = max(((v2728 * ((v2732 * v2736) - (v2735 * v2733))) + ((v2726 * ((v2733 * v2737) - (v2736 * v2734))) + (v2727 * ((v2735 * v2734) - (v2732 * v2737))))), 1e-30f);
											let v2739 = max(((v2728 * ((v2735 * v2730) - (v2729 * v2736))) + ((v2726 * ((v2736 * v2731) - (v2730 * v2737))) + (v2727 * ((v2729 * v2737) - (v2735 * v2731))))), 1e-30f);
											let v2740 = max(((v2728 * ((v2729 * v2733) - (v2732 * v2730))) + ((v2726 * ((v2730 * v2734) - (v2733 * v2731))) + (v2727 * ((v2732 * v2731) - (v2729 * v2734))))), 1e-30f);
											let v2741 = (1f / (v2740 + (v2738 + v2739)));
											let v2742 = (v2738 * v2741);
											let v2743 = (v2739 * v2741);
											let v2744 = (v2740 * v2741);
											let v2745 = colliders_[v2650 + 2u];
											let v2746 = v2745.x + v2686;
											let v2747 = pool_[v2746];
											let v2748 = pool_[v2746 + 1u];
											let v2749 = pool_[v2746 + 2u];
											let v2750 = ((bitcast<f32>(v2749.x) * v2744) + ((bitcast<f32>(v2747.x) * v2742) + (bitcast<f32>(v2748.x) * v2743)));
											let v2751 = ((bitcast<f32>(v2749.y) * v2744) + ((bitcast<f32>(v2747.y) * v2742) + (bitcast<f32>(v2748.y) * v2743)));
											let v2752 = ((bitcast<f32>(v2749.z) * v2744) + ((bitcast<f32>(v2747.z) * v2742) + (bitcast<f32>(v2748.z) * v2743)));
											let v2753 = colliders_[v2650 + 5u];
											let v2754 = colliders_[v2650 + 6u];
											let v2755 = (((bitcast<f32>(v2753.x) * v2750) + (bitcast<f32>(v2753.w) * v2751)) + (v2752 * bitcast<f32>(v2754.z)));
											let v2756 = (((bitcast<f32>(v2753.y) * v2750) + (bitcast<f32>(v2754.x) * v2751)) + (v2752 * bitcast<f32>(v2754.w)));
											let v2757 = (((bitcast<f32>(v2753.z) * v2750) + (bitcast<f32>(v2754.y) * v2751)) + (v2752 * bitcast<f32>(v2714.x)));
											v2664 = (((v2672 * v2755) + (v2676 * v2756)) + (v2681 * v2757));
											v2665 = (((v2670 * v2755) + (v2675 * v2756)) + (v2680 * v2757));
											v2666 = (((v2669 * v2755) + (v2674 * v2756)) + (v2679 * v2757));
										}
										v2647 = (v2662 + v2664);
										v2648 = (v2661 + v2665);
										v2649 = (v2660 + v2666);
									}
									let v2758 = (v2649 - v2603);
									let v2759 = (v2648 - v2604);
									let v2760 = (v2647 - v2605);
									let v2761 = ((((v2639 - v2624) * v2758) + ((v2641 - v2626) * v2759)) + ((v2643 - v2628) * v2760));
									var v2762 = 4e+01f;
									if v2646 {
										let v2763 = v2622 + v2644 * 27u;
										let v2764 = colliders_[v2763 + 24u];
										var v2765 = 4e+01f;
										if (!select(v2630, true, (v2764.w == 4294967295u))) {
											let v2766 = colliders_[v2631 + 24u];
											v2765 = select(3f, 4e+01f, (v2766.w == 4294967295u));
										}
										v2762 = v2765;
									}
									let v2767 = max(max(((v2761 * 0.5f) * 2e+02f), (sqrt((((v2758 * v2758) + (v2759 * v2759)) + (v2760 * v2760))) * v2762)), v2636);
									let v2768 = (v2635 + 1u);
									if (v2768 == v2416) {
										v2634 = v2767;
										break;
									}
									else {
										v2632 = v2768;
										v2633 = v2767;
										continue;
									}
								}
								let v2769 = ((v50 * 0.6f) * sqrt((abs(v58) / v2465)));
								var v2770 = v2267;
								var v2771 = v2266;
								var v2772 = v2265;
								if (!(v2634 >= v2769)) {
									let v2773 = (((1f - (v2634 / v2769)) * 0.5f) / f32(v2416));
									let v2774 = (v2465 * v2773);
									let v2775 = wide_from_float(min(max((v2774 * 16777216f), (-1e+15f)), 1e+15f));
									let v2776 = (v2775.x ^ 4294967295u);
									let v2777 = vec2u(v2775.y >> 0u, 0u).x;
									let v2778 = signature_[15u].x;
									let v2779 = signature_[14u].x;
									var v2780 = 0u;
									var v2781 = v2267;
									var v2782 = v2266;
									var v2783 = v2265;
									var v2784 = f32();
									var v2785 = f32();
									var v2786 = f32();
									loop {
										let v2787 = v2780;
										let v2788 = v2781;
										let v2789 = v2782;
										let v2790 = v2783;
										let v2791 = v2787 * 2u;
										let v2792 = stack[v2791 * 4u + 108u];
										let v2793 = (v2792 == 4294967295u);
										let v2794 = (!v2793);
										var v2795 = v2600;
										var v2796 = v2601;
										var v2797 = v2602;
										if (!select(v2793, true, v2466)) {
											let v2798 = v2622 + (v2792 & 4095u) * 27u;
											let v2799 = colliders_[v2798 + 22u];
											let v2800 = colliders_[v2798 + 23u];
											let v2801 = bitcast<f32>(v2800.y);
											let v2802 = bitcast<f32>(v2800.z);
											let v2803 = bitcast<f32>(v2800.w);
											let v2804 = colliders_[v2798 + 21u];
											let v2805 = (v54 - bitcast<f32>(v2804.w));
											let v2806 = (v55 - bitcast<f32>(v2799.x));
											let v2807 = (v56 - bitcast<f32>(v2799.y));
											let v2808 = (bitcast<f32>(v2799.z) + ((v2802 * v2807) - (v2803 * v2806)));
											let v2809 = (bitcast<f32>(v2799.w) + ((v2803 * v2805) - (v2801 * v2807)));
											let v2810 = (bitcast<f32>(v2800.x) + ((v2801 * v2806) - (v2802 * v2805)));
											let v2811 = colliders_[v2798 + 2u];
											var v2812 = 0f;
											var v2813 = 0f;
											var v2814 = 0f;
											if (!(bitcast<f32>(v2811.z) == 0f)) {
												let v2815 = stack[v2791 * 4u + 109u];
												let v2816 = colliders_[v2798 + 19u];
												let v2817 = bitcast<f32>(v2816.z);
												let v2818 = bitcast<f32>(v2816.w);
												let v2819 = colliders_[v2798 + 20u];
												let v2820 = bitcast<f32>(v2819.x);
												let v2821 = (((v2805 * v2817) + (v2806 * v2818)) + (v2807 * v2820));
												let v2822 = bitcast<f32>(v2819.y);
												let v2823 = bitcast<f32>(v2819.z);
												let v2824 = bitcast<f32>(v2819.w);
												let v2825 = (((v2805 * v2822) + (v2806 * v2823)) + (v2807 * v2824));
												let v2826 = colliders_[v2798 + 21u];
												let v2827 = bitcast<f32>(v2826.x);
												let v2828 = bitcast<f32>(v2826.y);
												let v2829 = bitcast<f32>(v2826.z);
												let v2830 = (((v2805 * v2827) + (v2806 * v2828)) + (v2807 * v2829));
												let v2831 = colliders_[v2798 + 2u];
												let v2832 = bitcast<f32>(v2831.w);
												let v2833 = colliders_[v2798];
												let v2834 = ((((v2815 << 12u) | v2792) >> 12u) * 3u);
												let v2835 = v2833.z + v2834;
												let v2836 = pool_[v2835];
												let v2837 = bitcast<f32>(v2836.x);
												let v2838 = bitcast<f32>(v2836.y);
												let v2839 = bitcast<f32>(v2836.z);
												let v2840 = pool_[v2835 + 1u];
												let v2841 = bitcast<f32>(v2840.x);
												let v2842 = bitcast<f32>(v2840.y);
												let v2843 = bitcast<f32>(v2840.z);
												let v2844 = pool_[v2835 + 2u];
												let v2845 = bitcast<f32>(v2844.x);
												let v2846 = bitcast<f32>(v2844.y);
												let v2847 = bitcast<f32>(v2844.z);
												var v2848 = v2837;
												var v2849 = v2838;
												var v2850 = v2839;
												var v2851 = v2841;
												var v2852 = v2842;
												var v2853 = v2843;
												var v2854 = v2845;
												var v2855 = v2846;
												var v2856 = v2847;
												if (!(v2832 == 0f)) {
													let v2857 = colliders_[v2798 + 2u];
													let v2858 = v2857.x + v2834;
													let v2859 = pool_[v2858];
													let v2860 = pool_[v2858 + 1u];
													let v2861 = pool_[v2858 + 2u];
													v2848 = (v2837 - (v2832 * bitcast<f32>(v2859.x)));
													v2849 = (v2838 - (v2832 * bitcast<f32>(v2859.y)));
													v2850 = (v2839 - (v2832 * bitcast<f32>(v2859.z)));
													v2851 = (v2841 - (v2832 * bitcast<f32>(v2860.x)));
													v2852 = (v2842 - (v2832 * bitcast<f32>(v2860.y)));
													v2853 = (v2843 - (v2832 * bitcast<f32>(v2860.z)));
													v2854 = (v2845 - (v2832 * bitcast<f32>(v2861.x)));
													v2855 = (v2846 - (v2832 * bitcast<f32>(v2861.y)));
													v2856 = (v2847 - (v2832 * bitcast<f32>(v2861.z)));
												}
												let v2862 = colliders_[v2798 + 7u];
												let v2863 = colliders_[v2798 + 8u];
												let v2864 = colliders_[v2798 + 9u];
												let v2865 = (((v2821 * bitcast<f32>(v2862.y)) + (v2825 * bitcast<f32>(v2863.x))) + (v2830 * bitcast<f32>(v2863.w)));
												let v2866 = (((v2821 * bitcast<f32>(v2862.z)) + (v2825 * bitcast<f32>(v2863.y))) + (v2830 * bitcast<f32>(v2864.x)));
												let v2867 = (((v2821 * bitcast<f32>(v2862.w)) + (v2825 * bitcast<f32>(v2863.z))) + (v2830 * bitcast<f32>(v2864.y)));
												let v2868 = (v2851 - v2848);
												let v2869 = (v2852 - v2849);
												let v2870 = (v2853 - v2850);
												let v2871 = (v2854 - v2848);
												let v2872 = (v2855 - v2849);
												let v2873 = (v2856 - v2850);
												let v2874 = ((v2869 * v2873) - (v2870 * v2872));
												let v2875 = ((v2870 * v2871) - (v2868 * v2873));
												let v2876 = ((v2868 * v2872) - (v2869 * v2871));
												let v2877 = (v2848 - v2865);
												let v2878 = (v2849 - v2866);
												let v2879 = (v2850 - v2867);
												let v2880 = (v2851 - v2865);
												let v2881 = (v2852 - v2866);
												let v2882 = (v2853 - v2867);
												let v2883 = (v2854 - v2865);
												let v2884 = (v2855 - v2866);
												let v2885 = (v2856 - v2867);
												let v2886 = max(((v2876 * ((v2880 * v2884) - (v2883 * v2881))) + ((v2874 * ((v2881 * v2885) - (v2884 * v2882))) + (v2875 * ((v2883 * v2882) - (v2880 * v2885))))), 1e-30f);
												let v2887 = max(((v2876 * ((v2883 * v2878) - (v2877 * v2884))) + ((v2874 * ((v2884 * v2879) - (v2878 * v2885))) + (v2875 * ((v2877 * v2885) - (v2883 * v2879))))), 1e-30f);
												let v2888 = max(((v2876 * ((v2877 * v2881) - (v2880 * v2878))) + ((v2874 * ((v2878 * v2882) - (v2881 * v2879))) + (v2875 * ((v2880 * v2879) - (v2877 * v2882))))), 1e-30f);
												let v2889 = (1f / (v2888 + (v2886 + v2887)));
												let v2890 = (v2886 * v2889);
												let v2891 = (v2887 * v2889);
												let v2892 = (v2888 * v2889);
												let v2893 = colliders_[v2798 + 2u];
												let v2894 = v2893.x + v2834;
												let v2895 = pool_[v2894];
												let v2896 = pool_[v2894 + 1u];
												let v2897 = pool_[v2894 + 2u];
												let v2898 = ((bitcast<f32>(v2897.x) * v2892) + ((bitcast<f32>(v2895.x) * v2890) + (bitcast<f32>(v2896.x) * v2891)));
												let v2899 = ((bitcast<f32>(v2897.y) * v2892) + ((bitcast<f32>(v2895.y) * v2890) + (bitcast<f32>(v2896.y) * v2891)));
												let v2900 = ((bitcast<f32>(v2897.z) * v2892) + ((bitcast<f32>(v2895.z) * v2890) + (bitcast<f32>(v2896.z) * v2891)));
												let v2901 = colliders_[v2798 + 5u];
												let v2902 = colliders_[v2798 + 6u];
												let v2903 = (((bitcast<f32>(v2901.x) * v2898) + (bitcast<f32>(v2901.w) * v2899)) + (v2900 * bitcast<f32>(v2902.z)));
												let v2904 = (((bitcast<f32>(v2901.y) * v2898) + (bitcast<f32>(v2902.x) * v2899)) + (v2900 * bitcast<f32>(v2902.w)));
												let v2905 = (((bitcast<f32>(v2901.z) * v2898) + (bitcast<f32>(v2902.y) * v2899)) + (v2900 * bitcast<f32>(v2862.x)));
												v2812 = (((v2820 * v2903) + (v2824 * v2904)) + (v2829 * v2905));
												v2813 = (((v2818 * v2903) + (v2823 * v2904)) + (v2828 * v2905));
												v2814 = (((v2817 * v2903) + (v2822 * v2904)) + (v2827 * v2905));
											}
											v2795 = (v2810 + v2812);
											v2796 = (v2809 + v2813);
											v2797 = (v2808 + v2814);
										}
										let v2906 = (v2773 * (v2797 - v2265));
										let v2907 = (v2773 * (v2796 - v2266));
										let v2908 = (v2773 * (v2795 - v2267));
										let v2909 = (v2790 + v2906);
										let v2910 = (v2789 + v2907);
										let v2911 = (v2788 + v2908);
										let v2912 = (v2465 * v2906);
										let v2913 = (v2465 * v2907);
										let v2914 = (v2465 * v2908);
										if v2794 {
											let v2915 = v2622 + v2792 * 27u;
											let v2916 = colliders_[v2915 + 24u];
											let v2917 = bitcast<f32>(v2916.z);
											if (!(v2917 == 0f)) {
												if (!((((v2912 * v2912) + (v2913 * v2913)) + (v2914 * v2914)) == 0f)) {
													let v2918 = colliders_[v2915 + 21u];
													let v2919 = colliders_[v2915 + 22u];
													let v2920 = (v54 - bitcast<f32>(v2918.w));
													let v2921 = (v55 - bitcast<f32>(v2919.x));
													let v2922 = (v56 - bitcast<f32>(v2919.y));
													let v2923 = (1f / v2917);
													let v2924 = (v2923 * ((v2913 * v2922) - (v2914 * v2921)));
													let v2925 = (v2923 * ((v2914 * v2920) - (v2912 * v2922)));
													let v2926 = (v2923 * ((v2912 * v2921) - (v2913 * v2920)));
													let v2927 = v2778 * 2u + v2792 * 31u;
													let v2928 = wide_from_float(min(max((v2912 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2929 = u32(atomicAdd(&impulse_sums_[v2927 * 2u], i32(v2928.x)));
													let v2930 = (u32((v2929 > (v2928.x ^ 4294967295u))) + vec2u(v2928.y >> 0u, 0u).x);
													if (v2930 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 1u], i32(v2930));
													}
													let v2931 = wide_from_float(min(max((v2913 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2932 = u32(atomicAdd(&impulse_sums_[v2927 * 2u + 2u], i32(v2931.x)));
													let v2933 = (u32((v2932 > (v2931.x ^ 4294967295u))) + vec2u(v2931.y >> 0u, 0u).x);
													if (v2933 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 3u], i32(v2933));
													}
													let v2934 = wide_from_float(min(max((v2914 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2935 = u32(atomicAdd(&impulse_sums_[v2927 * 2u + 4u], i32(v2934.x)));
													let v2936 = (u32((v2935 > (v2934.x ^ 4294967295u))) + vec2u(v2934.y >> 0u, 0u).x);
													if (v2936 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 5u], i32(v2936));
													}
													let v2937 = wide_from_float(min(max((v2924 * 16777216f), (-1e+15f)), 1e+15f));
													let v2938 = u32(atomicAdd(&impulse_sums_[v2927 * 2u + 6u], i32(v2937.x)));
													let v2939 = (u32((v2938 > (v2937.x ^ 4294967295u))) + vec2u(v2937.y >> 0u, 0u).x);
													if (v2939 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 7u], i32(v2939));
													}
													let v2940 = wide_from_float(min(max((v2925 * 16777216f), (-1e+15f)), 1e+15f));
													let v2941 = u32(atomicAdd(&impulse_sums_[v2927 * 2u + 8u], i32(v2940.x)));
													let v2942 = (u32((v2941 > (v2940.x ^ 4294967295u))) + vec2u(v2940.y >> 0u, 0u).x);
													if (v2942 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 9u], i32(v2942));
													}
													let v2943 = wide_from_float(min(max((v2926 * 16777216f), (-1e+15f)), 1e+15f));
													let v2944 = u32(atomicAdd(&impulse_sums_[v2927 * 2u + 10u], i32(v2943.x)));
													let v2945 = (u32((v2944 > (v2943.x ^ 4294967295u))) + vec2u(v2943.y >> 0u, 0u).x);
													if (v2945 != 0u) {
														atomicAdd(&impulse_sums_[v2927 * 2u + 11u], i32(v2945));
													}
												}
											}
											let v2946 = colliders_[v2915 + 24u];
											if (v2946.w != 4294967295u) {
												let v2947 = v2779 * 2u + v2946.w * 77u;
												let v2948 = bodies_[v2947 + 4u];
												let v2949 = bodies_[v2947 + 5u];
												let v2950 = (v54 - bitcast<f32>(v2948.y));
												let v2951 = (v55 - bitcast<f32>(v2949.x));
												let v2952 = (v56 - bitcast<f32>(v2949.y));
												let v2953 = bodies_[v2947 + 66u];
												let v2954 = (v2951 * 0f);
												let v2955 = (v2952 * 0f);
												let v2956 = (v2954 - v2955);
												let v2957 = (v2950 * 0f);
												let v2958 = (v2952 - v2957);
												let v2959 = (v2957 - v2951);
												let v2960 = bitcast<f32>(v2953.y);
												let v2961 = bodies_[v2947 + 67u];
												let v2962 = bitcast<f32>(v2961.x);
												let v2963 = bitcast<f32>(v2961.y);
												let v2964 = bodies_[v2947 + 68u];
												let v2965 = bitcast<f32>(v2964.x);
												let v2966 = bitcast<f32>(v2964.y);
												let v2967 = bodies_[v2947 + 69u];
												let v2968 = bitcast<f32>(v2967.x);
												let v2969 = bitcast<f32>(v2967.y);
												let v2970 = bodies_[v2947 + 70u];
												let v2971 = bitcast<f32>(v2970.x);
												let v2972 = bitcast<f32>(v2970.y);
												let v2973 = (((v2956 * (((v2960 * v2956) + (v2958 * v2965)) + (v2959 * v2969))) + (v2958 * (((v2962 * v2956) + (v2958 * v2966)) + (v2959 * v2971)))) + (v2959 * (((v2956 * v2963) + (v2958 * v2968)) + (v2959 * v2972))));
												let v2974 = (v2954 - v2952);
												let v2975 = (v2955 - v2957);
												let v2976 = (v2950 - v2954);
												let v2977 = (((v2974 * (((v2960 * v2974) + (v2975 * v2965)) + (v2976 * v2969))) + (v2975 * (((v2974 * v2962) + (v2975 * v2966)) + (v2976 * v2971)))) + (v2976 * (((v2974 * v2963) + (v2975 * v2968)) + (v2976 * v2972))));
												let v2978 = (v2951 - v2955);
												let v2979 = (v2955 - v2950);
												let v2980 = (v2957 - v2954);
												let v2981 = (((v2978 * (((v2960 * v2978) + (v2979 * v2965)) + (v2980 * v2969))) + (v2979 * (((v2962 * v2978) + (v2979 * v2966)) + (v2980 * v2971)))) + (v2980 * (((v2978 * v2963) + (v2979 * v2968)) + (v2980 * v2972))));
												let v2982 = v2778 * 2u + v2792 * 31u;
												let v2983 = wide_from_float(min(max(((v2774 * (bitcast<f32>(v2953.x) + ((v2981 + (v2973 + v2977)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v2984 = u32(atomicAdd(&impulse_sums_[v2982 * 2u + 12u], i32(v2983.x)));
												let v2985 = (u32((v2984 > (v2983.x ^ 4294967295u))) + vec2u(v2983.y >> 0u, 0u).x);
												if (v2985 != 0u) {
													atomicAdd(&impulse_sums_[v2982 * 2u + 13u], i32(v2985));
												}
												let v2986 = u32(atomicAdd(&impulse_sums_[v2982 * 2u + 14u], i32(v2775.x)));
												let v2987 = (u32((v2986 > v2776)) + v2777);
												if (v2987 != 0u) {
													atomicAdd(&impulse_sums_[v2982 * 2u + 15u], i32(v2987));
												}
											}
										}
										let v2988 = (v2787 + 1u);
										let v2989 = stack[102u];
										if (v2988 >= v2989) {
											v2784 = v2909;
											v2785 = v2910;
											v2786 = v2911;
											break;
										}
										else {
											v2780 = v2988;
											v2781 = v2911;
											v2782 = v2910;
											v2783 = v2909;
											continue;
										}
									}
									v2770 = v2786;
									v2771 = v2785;
									v2772 = v2784;
								}
								v2462 = v2770;
								v2463 = v2771;
								v2464 = v2772;
							}
							v2417 = v2462;
							v2418 = v2463;
							v2419 = v2464;
						}
						v2256 = v2417;
						v2257 = v2418;
						v2258 = v2419;
					}
					var v2990 = v2258;
					var v2991 = v2257;
					var v2992 = v2256;
					if v74 {
						let v2993 = stack[102u];
						var v2994 = v2256;
						var v2995 = v2257;
						var v2996 = v2258;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v2993 != 0u)) {
							let v2997 = (signature_[13u].z == 0u);
							let v2998 = signature_[13u].x;
							let v2999 = (v379 + bitcast<f32>(signature_[1u].y));
							let v3000 = bitcast<f32>(signature_[6u].z);
							let v3001 = bitcast<f32>(signature_[6u].w);
							let v3002 = bitcast<f32>(signature_[7u].x);
							let v3003 = bitcast<f32>(signature_[5u].w);
							let v3004 = bitcast<f32>(signature_[6u].x);
							let v3005 = bitcast<f32>(signature_[6u].y);
							let v3006 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2999 * v3003)));
							let v3007 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2999 * v3004)));
							let v3008 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2999 * v3005)));
							let v3009 = (v3003 + ((v3001 * v3008) - (v3002 * v3007)));
							let v3010 = (v3004 + ((v3002 * v3006) - (v3000 * v3008)));
							let v3011 = (v3005 + ((v3000 * v3007) - (v3001 * v3006)));
							let v3012 = (v46 * v47);
							let v3013 = signature_[15u].x;
							let v3014 = signature_[14u].x;
							var v3015 = 0u;
							var v3016 = v2256;
							var v3017 = v2257;
							var v3018 = v2258;
							var v3019 = f32();
							var v3020 = f32();
							var v3021 = f32();
							loop {
								let v3022 = v3015;
								let v3023 = v3016;
								let v3024 = v3017;
								let v3025 = v3018;
								let v3026 = v3022 * 2u;
								let v3027 = stack[v3026 * 4u + 103u];
								let v3028 = bitcast<f32>(v3027);
								let v3029 = stack[v3026 * 4u + 104u];
								let v3030 = bitcast<f32>(v3029);
								let v3031 = stack[v3026 * 4u + 105u];
								let v3032 = bitcast<f32>(v3031);
								let v3033 = stack[v3026 * 4u + 106u];
								let v3034 = bitcast<f32>(v3033);
								let v3035 = stack[v3026 * 4u + 107u];
								let v3036 = bitcast<f32>(v3035);
								let v3037 = stack[v3026 * 4u + 108u];
								let v3038 = (v3037 == 4294967295u);
								let v3039 = (!v3038);
								var v3040 = v3011;
								var v3041 = v3010;
								var v3042 = v3009;
								if (!select(v3038, true, v2997)) {
									let v3043 = v2998 + (v3037 & 4095u) * 27u;
									let v3044 = colliders_[v3043 + 22u];
									let v3045 = colliders_[v3043 + 23u];
									let v3046 = bitcast<f32>(v3045.y);
									let v3047 = bitcast<f32>(v3045.z);
									let v3048 = bitcast<f32>(v3045.w);
									let v3049 = colliders_[v3043 + 21u];
									let v3050 = (v54 - bitcast<f32>(v3049.w));
									let v3051 = (v55 - bitcast<f32>(v3044.x));
									let v3052 = (v56 - bitcast<f32>(v3044.y));
									let v3053 = (bitcast<f32>(v3044.z) + ((v3047 * v3052) - (v3048 * v3051)));
									let v3054 = (bitcast<f32>(v3044.w) + ((v3048 * v3050) - (v3046 * v3052)));
									let v3055 = (bitcast<f32>(v3045.x) + ((v3046 * v3051) - (v3047 * v3050)));
									let v3056 = colliders_[v3043 + 2u];
									var v3057 = 0f;
									var v3058 = 0f;
									var v3059 = 0f;
									if (!(bitcast<f32>(v3056.z) == 0f)) {
										let v3060 = stack[v3026 * 4u + 109u];
										let v3061 = colliders_[v3043 + 19u];
										let v3062 = bitcast<f32>(v3061.z);
										let v3063 = bitcast<f32>(v3061.w);
										let v3064 = colliders_[v3043 + 20u];
										let v3065 = bitcast<f32>(v3064.x);
										let v3066 = (((v3050 * v3062) + (v3051 * v3063)) + (v3052 * v3065));
										let v3067 = bitcast<f32>(v3064.y);
										let v3068 = bitcast<f32>(v3064.z);
										let v3069 = bitcast<f32>(v3064.w);
										let v3070 = (((v3050 * v3067) + (v3051 * v3068)) + (v3052 * v3069));
										let v3071 = colliders_[v3043 + 21u];
										let v3072 = bitcast<f32>(v3071.x);
										let v3073 = bitcast<f32>(v3071.y);
										let v3074 = bitcast<f32>(v3071.z);
										let v3075 = (((v3050 * v3072) + (v3051 * v3073)) + (v3052 * v3074));
										let v3076 = colliders_[v3043 + 2u];
										let v3077 = bitcast<f32>(v3076.w);
										let v3078 = colliders_[v3043];
										let v3079 = ((((v3060 << 12u) | v3037) >> 12u) * 3u);
										let v3080 = v3078.z + v3079;
										let v3081 = pool_[v3080];
										let v3082 = bitcast<f32>(v3081.x);
										let v3083 = bitcast<f32>(v3081.y);
										let v3084 = bitcast<f32>(v3081.z);
										let v3085 = pool_[v3080 + 1u];
										let v3086 = bitcast<f32>(v3085.x);
										let v3087 = bitcast<f32>(v3085.y);
										let v3088 = bitcast<f32>(v3085.z);
										let v3089 = pool_[v3080 + 2u];
										let v3090 = bitcast<f32>(v3089.x);
										let v3091 = bitcast<f32>(v3089.y);
										let v3092 = bitcast<f32>(v3089.z);
										var v3093 = v3082;
										var v3094 = v3083;
										var v3095 = v3084;
										var v3096 = v3086;
										var v3097 = v3087;
										var v3098 = v3088;
										var v3099 = v3090;
										var v3100 = v3091;
										var v3101 = v3092;
										if (!(v3077 == 0f)) {
											let v3102 = colliders_[v3043 + 2u];
											let v3103 = v3102.x + v3079;
											let v3104 = pool_[v3103];
											let v3105 = pool_[v3103 + 1u];
											let v3106 = pool_[v3103 + 2u];
											v3093 = (v3082 - (v3077 * bitcast<f32>(v3104.x)));
											v3094 = (v3083 - (v3077 * bitcast<f32>(v3104.y)));
											v3095 = (v3084 - (v3077 * bitcast<f32>(v3104.z)));
											v3096 = (v3086 - (v3077 * bitcast<f32>(v3105.x)));
											v3097 = (v3087 - (v3077 * bitcast<f32>(v3105.y)));
											v3098 = (v3088 - (v3077 * bitcast<f32>(v3105.z)));
											v3099 = (v3090 - (v3077 * bitcast<f32>(v3106.x)));
											v3100 = (v3091 - (v3077 * bitcast<f32>(v3106.y)));
											v3101 = (v3092 - (v3077 * bitcast<f32>(v3106.z)));
										}
										let v3107 = colliders_[v3043 + 7u];
										let v3108 = colliders_[v3043 + 8u];
										let v3109 = colliders_[v3043 + 9u];
										let v3110 = (((v3066 * bitcast<f32>(v3107.y)) + (v3070 * bitcast<f32>(v3108.x))) + (v3075 * bitcast<f32>(v3108.w)));
										let v3111 = (((v3066 * bitcast<f32>(v3107.z)) + (v3070 * bitcast<f32>(v3108.y))) + (v3075 * bitcast<f32>(v3109.x)));
										let v3112 = (((v3066 * bitcast<f32>(v3107.w)) + (v3070 * bitcast<f32>(v3108.z))) + (v3075 * bitcast<f32>(v3109.y)));
										let v3113 = (v3096 - v3093);
										let v3114 = (v3097 - v3094);
										let v3115 = (v3098 - v3095);
										let v3116 = (v3099 - v3093);
										let v3117 = (v3100 - v3094);
										let v3118 = (v3101 - v3095);
										let v3119 = ((v3114 * v3118) - (v3115 * v3117));
										let v3120 = ((v3115 * v3116) - (v3113 * v3118));
										let v3121 = ((v3113 * v3117) - (v3114 * v3116));
										let v3122 = (v3093 - v3110);
										let v3123 = (v3094 - v3111);
										let v3124 = (v3095 - v3112);
										let v3125 = (v3096 - v3110);
										let v3126 = (v3097 - v3111);
										let v3127 = (v3098 - v3112);
										let v3128 = (v3099 - v3110);
										let v3129 = (v3100 - v3111);
										let v3130 = (v3101 - v3112);
										let v3131 = max(((v3121 * ((v3125 * v3129) - (v3128 * v3126))) + ((v3119 * ((v3126 * v3130) - (v3129 * v3127))) + (v3120 * ((v3128 * v3127) - (v3125 * v3130))))), 1e-30f);
										let v3132 = max(((v3121 * ((v3128 * v3123) - (v3122 * v3129))) + ((v3119 * ((v3129 * v3124) - (v3123 * v3130))) + (v3120 * ((v3122 * v3130) - (v3128 * v3124))))), 1e-30f);
										let v3133 = max(((v3121 * ((v3122 * v3126) - (v3125 * v3123))) + ((v3119 * ((v3123 * v3127) - (v3126 * v3124))) + (v3120 * ((v3125 * v3124) - (v3122 * v3127))))), 1e-30f);
										let v3134 = (1f / (v3133 + (v3131 + v3132)));
										let v3135 = (v3131 * v3134);
										let v3136 = (v3132 * v3134);
										let v3137 = (v3133 * v3134);
										let v3138 = colliders_[v3043 + 2u];
										let v3139 = v3138.x + v3079;
										let v3140 = pool_[v3139];
										let v3141 = pool_[v3139 + 1u];
										let v3142 = pool_[v3139 + 2u];
										let v3143 = ((bitcast<f32>(v3142.x) * v3137) + ((bitcast<f32>(v3140.x) * v3135) + (bitcast<f32>(v3141.x) * v3136)));
										let v3144 = ((bitcast<f32>(v3142.y) * v3137) + ((bitcast<f32>(v3140.y) * v3135) + (bitcast<f32>(v3141.y) * v3136)));
										let v3145 = ((bitcast<f32>(v3142.z) * v3137) + ((bitcast<f32>(v3140.z) * v3135) + (bitcast<f32>(v3141.z) * v3136)));
										let v3146 = colliders_[v3043 + 5u];
										let v3147 = colliders_[v3043 + 6u];
										let v3148 = (((bitcast<f32>(v3146.x) * v3143) + (bitcast<f32>(v3146.w) * v3144)) + (v3145 * bitcast<f32>(v3147.z)));
										let v3149 = (((bitcast<f32>(v3146.y) * v3143) + (bitcast<f32>(v3147.x) * v3144)) + (v3145 * bitcast<f32>(v3147.w)));
										let v3150 = (((bitcast<f32>(v3146.z) * v3143) + (bitcast<f32>(v3147.y) * v3144)) + (v3145 * bitcast<f32>(v3107.x)));
										v3057 = (((v3065 * v3148) + (v3069 * v3149)) + (v3074 * v3150));
										v3058 = (((v3063 * v3148) + (v3068 * v3149)) + (v3073 * v3150));
										v3059 = (((v3062 * v3148) + (v3067 * v3149)) + (v3072 * v3150));
									}
									v3040 = (v3055 + v3057);
									v3041 = (v3054 + v3058);
									v3042 = (v3053 + v3059);
								}
								let v3151 = (((v3028 * (v3025 - v3042)) + (v3030 * (v3024 - v3041))) + (v3032 * (v3023 - v3040)));
								var v3152 = v3025;
								var v3153 = v3024;
								var v3154 = v3023;
								if (!((materials_[v66 + 4u].x != 0u) | (v3151 <= 0f))) {
									var v3155 = v3038;
									if v3039 {
										let v3156 = v2998 + v3037 * 27u;
										let v3157 = colliders_[v3156 + 24u];
										v3155 = (!(bitcast<f32>(v3157.x) >= 0f));
									}
									var v3158 = v3023;
									var v3159 = v3024;
									var v3160 = v3025;
									if v3155 {
										let v3161 = ((v379 * (((v3036 * min(max(((1.6f - (v3034 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3012);
										let v3162 = (v3161 / (v3161 + 1f));
										let v3163 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3162 * (-v3151)));
										let v3164 = (v3028 * v3163);
										let v3165 = (v3030 * v3163);
										let v3166 = (v3032 * v3163);
										var v3167 = false;
										if v3039 {
											let v3168 = v2998 + v3037 * 27u;
											let v3169 = colliders_[v3168 + 24u];
											let v3170 = bitcast<f32>(v3169.z);
											if (!(v3170 == 0f)) {
												if (!(((v3166 * v3166) + ((v3164 * v3164) + (v3165 * v3165))) == 0f)) {
													let v3171 = colliders_[v3168 + 21u];
													let v3172 = colliders_[v3168 + 22u];
													let v3173 = (v54 - bitcast<f32>(v3171.w));
													let v3174 = (v55 - bitcast<f32>(v3172.x));
													let v3175 = (v56 - bitcast<f32>(v3172.y));
													let v3176 = (1f / v3170);
													let v3177 = (v3176 * ((v3165 * v3175) - (v3166 * v3174)));
													let v3178 = (v3176 * ((v3166 * v3173) - (v3164 * v3175)));
													let v3179 = (v3176 * ((v3164 * v3174) - (v3165 * v3173)));
													let v3180 = v3013 * 2u + v3037 * 31u;
													let v3181 = wide_from_float(min(max((v3164 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3182 = u32(atomicAdd(&impulse_sums_[v3180 * 2u], i32(v3181.x)));
													let v3183 = (u32((v3182 > (v3181.x ^ 4294967295u))) + vec2u(v3181.y >> 0u, 0u).x);
													if (v3183 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 1u], i32(v3183));
													}
													let v3184 = wide_from_float(min(max((v3165 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3185 = u32(atomicAdd(&impulse_sums_[v3180 * 2u + 2u], i32(v3184.x)));
													let v3186 = (u32((v3185 > (v3184.x ^ 4294967295u))) + vec2u(v3184.y >> 0u, 0u).x);
													if (v3186 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 3u], i32(v3186));
													}
													let v3187 = wide_from_float(min(max((v3166 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3188 = u32(atomicAdd(&impulse_sums_[v3180 * 2u + 4u], i32(v3187.x)));
													let v3189 = (u32((v3188 > (v3187.x ^ 4294967295u))) + vec2u(v3187.y >> 0u, 0u).x);
													if (v3189 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 5u], i32(v3189));
													}
													let v3190 = wide_from_float(min(max((v3177 * 16777216f), (-1e+15f)), 1e+15f));
													let v3191 = u32(atomicAdd(&impulse_sums_[v3180 * 2u + 6u], i32(v3190.x)));
													let v3192 = (u32((v3191 > (v3190.x ^ 4294967295u))) + vec2u(v3190.y >> 0u, 0u).x);
													if (v3192 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 7u], i32(v3192));
													}
													let v3193 = wide_from_float(min(max((v3178 * 16777216f), (-1e+15f)), 1e+15f));
													let v3194 = u32(atomicAdd(&impulse_sums_[v3180 * 2u + 8u], i32(v3193.x)));
													let v3195 = (u32((v3194 > (v3193.x ^ 4294967295u))) + vec2u(v3193.y >> 0u, 0u).x);
													if (v3195 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 9u], i32(v3195));
													}
													let v3196 = wide_from_float(min(max((v3179 * 16777216f), (-1e+15f)), 1e+15f));
													let v3197 = u32(atomicAdd(&impulse_sums_[v3180 * 2u + 10u], i32(v3196.x)));
													let v3198 = (u32((v3197 > (v3196.x ^ 4294967295u))) + vec2u(v3196.y >> 0u, 0u).x);
													if (v3198 != 0u) {
														atomicAdd(&impulse_sums_[v3180 * 2u + 11u], i32(v3198));
													}
												}
											}
											let v3199 = colliders_[v3168 + 24u];
											v3167 = (v3199.w != 4294967295u);
										}
										if ((v3162 > 0.01f) & v3167) {
											let v3200 = (v3162 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3201 = v2998 + v3037 * 27u;
											let v3202 = colliders_[v3201 + 24u];
											if (v3202.w != 4294967295u) {
												let v3203 = v3014 * 2u + v3202.w * 77u;
												let v3204 = bodies_[v3203 + 4u];
												let v3205 = bodies_[v3203 + 5u];
												let v3206 = (v54 - bitcast<f32>(v3204.y));
												let v3207 = (v55 - bitcast<f32>(v3205.x));
												let v3208 = (v56 - bitcast<f32>(v3205.y));
												let v3209 = ((v3032 * v3207) - (v3030 * v3208));
												let v3210 = ((v3028 * v3208) - (v3032 * v3206));
												let v3211 = ((v3030 * v3206) - (v3028 * v3207));
												let v3212 = bodies_[v3203 + 66u];
												let v3213 = bodies_[v3203 + 67u];
												let v3214 = bodies_[v3203 + 68u];
												let v3215 = bodies_[v3203 + 69u];
												let v3216 = bodies_[v3203 + 70u];
												let v3217 = ((v3209 * (((bitcast<f32>(v3212.y) * v3209) + (v3210 * bitcast<f32>(v3214.x))) + (v3211 * bitcast<f32>(v3215.y)))) + (v3210 * (((bitcast<f32>(v3213.x) * v3209) + (v3210 * bitcast<f32>(v3214.y))) + (v3211 * bitcast<f32>(v3216.x)))));
												let v3218 = v3013 * 2u + v3037 * 31u;
												let v3219 = ((v3200 * (bitcast<f32>(v3212.x) + (v3217 + (v3211 * (((v3209 * bitcast<f32>(v3213.y)) + (v3210 * bitcast<f32>(v3215.x))) + (v3211 * bitcast<f32>(v3216.y))))))) * 16777216f);
												let v3220 = wide_from_float(min(max(v3219, (-1e+15f)), 1e+15f));
												let v3221 = u32(atomicAdd(&impulse_sums_[v3218 * 2u + 12u], i32(v3220.x)));
												let v3222 = (u32((v3221 > (v3220.x ^ 4294967295u))) + vec2u(v3220.y >> 0u, 0u).x);
												if (v3222 != 0u) {
													atomicAdd(&impulse_sums_[v3218 * 2u + 13u], i32(v3222));
												}
												let v3223 = wide_from_float(min(max((v3200 * 16777216f), (-1e+15f)), 1e+15f));
												let v3224 = u32(atomicAdd(&impulse_sums_[v3218 * 2u + 14u], i32(v3223.x)));
												let v3225 = (u32((v3224 > (v3223.x ^ 4294967295u))) + vec2u(v3223.y >> 0u, 0u).x);
												if (v3225 != 0u) {
													atomicAdd(&impulse_sums_[v3218 * 2u + 15u], i32(v3225));
												}
											}
										}
										let v3226 = (v3151 * v3162);
										v3158 = (v3023 - (v3032 * v3226));
										v3159 = (v3024 - (v3030 * v3226));
										v3160 = (v3025 - (v3028 * v3226));
									}
									v3152 = v3160;
									v3153 = v3159;
									v3154 = v3158;
								}
								let v3227 = (v3022 + 1u);
								let v3228 = stack[102u];
								if (v3227 >= v3228) {
									v3019 = v3152;
									v3020 = v3153;
									v3021 = v3154;
									break;
								}
								else {
									v3015 = v3227;
									v3016 = v3154;
									v3017 = v3153;
									v3018 = v3152;
									continue;
								}
							}
							v2994 = v3021;
							v2995 = v3020;
							v2996 = v3019;
						}
						v2990 = v2996;
						v2991 = v2995;
						v2992 = v2994;
					}
					v384 = v2992;
					v385 = v2991;
					v386 = v2990;
					v387 = false;
				}
				var v3229 = v384;
				var v3230 = v385;
				var v3231 = v386;
				if v387 {
					var v3232 = f32();
					var v3233 = f32();
					var v3234 = true;
					if (!(v295 > 0f)) {
						let v3235 = (v58 * 2f);
						let v3236 = ((v3235 * v290) - v293);
						let v3237 = ((v3235 * v289) - v292);
						let v3238 = ((v3235 * v288) - v291);
						let v3239 = (v50 * v50);
						let v3240 = (1f / v3239);
						let v3241 = (((v294 - (sqrt(((v3236 * v3236) + ((v3237 * v3237) + (v3238 * v3238)))) * 2f)) - ((v3240 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v3240 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v3232 = ((min(max((2f - (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3241, 0f));
						v3233 = v3239;
						v3234 = false;
					}
					var v3242 = v3233;
					var v3243 = v3232;
					if v3234 {
						v3242 = (v50 * v50);
						v3243 = (min((0.4f / (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) + 1e-06f)), 1f) * (-v295));
					}
					let v3244 = (v3243 * 2f);
					let v3245 = ((v3242 * v48) * v379);
					v3229 = (v64 + (v383 + (v3245 * ((v290 * v3244) - v293))));
					v3230 = (v63 + (v382 + (v3245 * ((v289 * v3244) - v292))));
					v3231 = (v62 + (v381 + (v3245 * ((v288 * v3244) - v291))));
				}
				var v3246 = v3229;
				var v3247 = v3230;
				var v3248 = v3231;
				if v74 {
					let v3249 = neighbor_count_[v38];
					var v3250 = v3231;
					var v3251 = v3230;
					var v3252 = v3229;
					if (v3249 == 4294967295u) {
						let v3253 = signature_[23u].x;
						let v3254 = v3253 + v34;
						let v3255 = point_[v3254];
						let v3256 = (v3255.w + 2654435769u);
						let v3257 = (((v3256 >> 16u) ^ v3256) * 2246822507u);
						let v3258 = (((v3257 >> 13u) ^ v3257) * 3266489909u);
						let v3259 = ((v3258 >> 16u) ^ v3258);
						let v3260 = ((v46 * 3e+01f) * 0.577f);
						let v3261 = (v3260 * ((f32((v3259 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3262 = (v3260 * ((f32(((v3259 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3263 = (v3260 * ((f32(((v3258 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3264 = min(max((1f - (((v3229 * v3263) + ((v3231 * v3261) + (v3230 * v3262))) / max(((v3263 * v3263) + ((v3261 * v3261) + (v3262 * v3262))), 1e-30f))), 0f), 1f);
						v3250 = (v3231 + (v3261 * v3264));
						v3251 = (v3230 + (v3262 * v3264));
						v3252 = (v3229 + (v3263 * v3264));
					}
					let v3265 = (v54 + (v379 * v3250));
					let v3266 = (v55 + (v379 * v3251));
					let v3267 = (v56 + (v379 * v3252));
					let v3268 = bitcast<f32>(signature_[1u].y);
					let v3269 = (v46 * 0.98f);
					var v3270 = v3267;
					var v3271 = v3266;
					var v3272 = v3265;
					var v3273 = v3252;
					var v3274 = v3251;
					var v3275 = v3250;
					if v301 {
						let v3276 = bitcast<f32>(signature_[6u].z);
						let v3277 = bitcast<f32>(signature_[6u].w);
						let v3278 = bitcast<f32>(signature_[7u].x);
						let v3279 = (((v3276 * v3276) + (v3277 * v3277)) + (v3278 * v3278));
						var v3280 = f32();
						var v3281 = f32();
						var v3282 = f32();
						var v3283 = f32();
						var v3284 = f32();
						var v3285 = f32();
						var v3286 = f32();
						var v3287 = f32();
						var v3288 = f32();
						var v3289 = true;
						if (!((abs(v3268) * v3279) < 1e-20f)) {
							let v3290 = sqrt(v3279);
							let v3291 = (v3290 * (-v3268));
							let v3292 = (1f / v3290);
							let v3293 = (v3276 * v3292);
							let v3294 = (v3277 * v3292);
							let v3295 = (v3278 * v3292);
							let v3296 = (abs(v3291) < 0.03f);
							var v3297 = f32();
							var v3298 = true;
							if (!v3296) {
								v3297 = sin(v3291);
								v3298 = false;
							}
							var v3299 = v3297;
							if v3298 {
								v3299 = (v3291 * (1f - ((v3291 * v3291) / 6f)));
							}
							let v3300 = select((1f - cos(v3291)), (v3291 * (v3299 * 0.5f)), v3296);
							let v3301 = bitcast<f32>(signature_[2u].w);
							let v3302 = bitcast<f32>(signature_[3u].x);
							let v3303 = bitcast<f32>(signature_[3u].y);
							let v3304 = ((v3294 * v3303) - (v3295 * v3302));
							let v3305 = ((v3295 * v3301) - (v3293 * v3303));
							let v3306 = ((v3293 * v3302) - (v3294 * v3301));
							let v3307 = bitcast<f32>(signature_[3u].z);
							let v3308 = bitcast<f32>(signature_[3u].w);
							let v3309 = bitcast<f32>(signature_[4u].x);
							let v3310 = ((v3294 * v3309) - (v3295 * v3308));
							let v3311 = ((v3295 * v3307) - (v3293 * v3309));
							let v3312 = ((v3293 * v3308) - (v3294 * v3307));
							let v3313 = bitcast<f32>(signature_[4u].y);
							let v3314 = bitcast<f32>(signature_[4u].z);
							let v3315 = bitcast<f32>(signature_[4u].w);
							let v3316 = ((v3294 * v3315) - (v3295 * v3314));
							let v3317 = ((v3295 * v3313) - (v3293 * v3315));
							let v3318 = ((v3293 * v3314) - (v3294 * v3313));
							v3280 = ((v3315 + (v3299 * v3318)) + (v3300 * ((v3293 * v3317) - (v3294 * v3316))));
							v3281 = ((v3314 + (v3299 * v3317)) + (v3300 * ((v3295 * v3316) - (v3293 * v3318))));
							v3282 = ((v3313 + (v3299 * v3316)) + (v3300 * ((v3294 * v3318) - (v3295 * v3317))));
							v3283 = ((v3309 + (v3299 * v3312)) + (v3300 * ((v3293 * v3311) - (v3294 * v3310))));
							v3284 = ((v3308 + (v3299 * v3311)) + (v3300 * ((v3295 * v3310) - (v3293 * v3312))));
							v3285 = ((v3307 + (v3299 * v3310)) + (v3300 * ((v3294 * v3312) - (v3295 * v3311))));
							v3286 = ((v3301 + (v3299 * v3304)) + (v3300 * ((v3294 * v3306) - (v3295 * v3305))));
							v3287 = ((v3302 + (v3299 * v3305)) + (v3300 * ((v3295 * v3304) - (v3293 * v3306))));
							v3288 = ((v3303 + (v3299 * v3306)) + (v3300 * ((v3293 * v3305) - (v3294 * v3304))));
							v3289 = false;
						}
						var v3319 = v3288;
						var v3320 = v3287;
						var v3321 = v3286;
						var v3322 = v3285;
						var v3323 = v3284;
						var v3324 = v3283;
						var v3325 = v3282;
						var v3326 = v3281;
						var v3327 = v3280;
						if v3289 {
							v3319 = bitcast<f32>(signature_[3u].y);
							v3320 = bitcast<f32>(signature_[3u].x);
							v3321 = bitcast<f32>(signature_[2u].w);
							v3322 = bitcast<f32>(signature_[3u].z);
							v3323 = bitcast<f32>(signature_[3u].w);
							v3324 = bitcast<f32>(signature_[4u].x);
							v3325 = bitcast<f32>(signature_[4u].y);
							v3326 = bitcast<f32>(signature_[4u].z);
							v3327 = bitcast<f32>(signature_[4u].w);
						}
						let v3328 = bitcast<f32>(signature_[5u].w);
						let v3329 = bitcast<f32>(signature_[6u].x);
						let v3330 = bitcast<f32>(signature_[6u].y);
						let v3331 = (bitcast<f32>(signature_[5u].x) - (v3268 * v3328));
						let v3332 = (bitcast<f32>(signature_[5u].y) - (v3268 * v3329));
						let v3333 = (bitcast<f32>(signature_[5u].z) - (v3268 * v3330));
						let v3334 = (v3265 - v3331);
						let v3335 = (v3266 - v3332);
						let v3336 = (v3267 - v3333);
						let v3337 = (((v3321 * v3334) + (v3320 * v3335)) + (v3319 * v3336));
						let v3338 = (((v3322 * v3334) + (v3323 * v3335)) + (v3324 * v3336));
						let v3339 = (((v3325 * v3334) + (v3326 * v3335)) + (v3327 * v3336));
						let v3340 = max((bitcast<f32>(signature_[7u].y) - v3269), 0f);
						let v3341 = max((bitcast<f32>(signature_[7u].z) - v3269), 0f);
						let v3342 = max((bitcast<f32>(signature_[7u].w) - v3269), 0f);
						var v3343 = v3267;
						var v3344 = v3266;
						var v3345 = v3265;
						var v3346 = v3252;
						var v3347 = v3251;
						var v3348 = v3250;
						if ((!(abs(v3339) <= v3342)) | ((!(abs(v3337) <= v3340)) | (!(abs(v3338) <= v3341)))) {
							let v3349 = min(max(v3337, (-v3340)), v3340);
							let v3350 = min(max(v3338, (-v3341)), v3341);
							let v3351 = min(max(v3339, (-v3342)), v3342);
							let v3352 = ((v3325 * v3351) + ((v3321 * v3349) + (v3322 * v3350)));
							let v3353 = ((v3326 * v3351) + ((v3320 * v3349) + (v3323 * v3350)));
							let v3354 = ((v3327 * v3351) + ((v3319 * v3349) + (v3324 * v3350)));
							let v3355 = (v3328 + ((v3277 * v3354) - (v3278 * v3353)));
							let v3356 = (v3329 + ((v3278 * v3352) - (v3276 * v3354)));
							let v3357 = (v3330 + ((v3276 * v3353) - (v3277 * v3352)));
							let v3358 = (v3250 - v3355);
							let v3359 = (v3251 - v3356);
							let v3360 = (v3252 - v3357);
							let v3361 = (select((-0f), 1f, (v3349 == v3337)) * ((v3319 * v3360) + ((v3321 * v3358) + (v3320 * v3359))));
							let v3362 = (select((-0f), 1f, (v3350 == v3338)) * ((v3324 * v3360) + ((v3322 * v3358) + (v3323 * v3359))));
							let v3363 = (select((-0f), 1f, (v3351 == v3339)) * ((v3327 * v3360) + ((v3325 * v3358) + (v3326 * v3359))));
							v3343 = (v3333 + v3354);
							v3344 = (v3332 + v3353);
							v3345 = (v3331 + v3352);
							v3346 = (v3357 + ((v3327 * v3363) + ((v3319 * v3361) + (v3324 * v3362))));
							v3347 = (v3356 + ((v3326 * v3363) + ((v3320 * v3361) + (v3323 * v3362))));
							v3348 = (v3355 + ((v3325 * v3363) + ((v3321 * v3361) + (v3322 * v3362))));
						}
						v3270 = v3343;
						v3271 = v3344;
						v3272 = v3345;
						v3273 = v3346;
						v3274 = v3347;
						v3275 = v3348;
					}
					var v3364 = true;
					if v368 {
						let v3365 = (v3272 - v54);
						let v3366 = (v3271 - v55);
						let v3367 = (v3270 - v56);
						let v3368 = v367 * 2u + v34;
						let v3369 = nearby_[v3368];
						let v3370 = (bitcast<f32>(v3369.y) - sqrt((((v3365 * v3365) + (v3366 * v3366)) + (v3367 * v3367))));
						var v3371 = true;
						if (!(v3370 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3372 = signature_[24u].x;
							let v3373 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3374 = v3372 * 4u + v3373;
							near_colliders_[v3374] = v34;
							v3371 = false;
						}
						var v3375 = false;
						if v3371 {
							nearby_[v3368].y = bitcast<u32>(v3370);
							v3375 = true;
						}
						v3364 = v3375;
					}
					var v3376 = v3250;
					var v3377 = v3251;
					var v3378 = v3252;
					if v3364 {
						let v3379 = signature_[23u].x;
						let v3380 = v3379 + v34;
						point_[v3380].x = bitcast<u32>(v3272);
						point_[v3380].y = bitcast<u32>(v3271);
						point_[v3380].z = bitcast<u32>(v3270);
						v3376 = v3275;
						v3377 = v3274;
						v3378 = v3273;
					}
					v3246 = min(max(v3378, (-1e+15f)), 1e+15f);
					v3247 = min(max(v3377, (-1e+15f)), 1e+15f);
					v3248 = min(max(v3376, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3246;
				v42 = v3247;
				v43 = v3248;
				v44 = true;
				v45 = false;
			}
			var v3381 = v40;
			var v3382 = v41;
			var v3383 = v42;
			var v3384 = v43;
			var v3385 = v44;
			if v45 {
				var v3386 = u32();
				var v3387 = v44;
				if (signature_[19u].z < 2u) {
					let v3388 = signature_[24u].z;
					let v3389 = v3388 + v34;
					let v3390 = motion_[v3389];
					v3386 = v3390.w;
					v3387 = true;
				}
				v3381 = v3386;
				v3382 = 0f;
				v3383 = 0f;
				v3384 = 0f;
				v3385 = v3387;
			}
			if v3385 {
				let v3391 = signature_[25u].x;
				let v3392 = v3391 + v34;
				motion_next_[v3392] = vec4u(bitcast<u32>(v3384), bitcast<u32>(v3383), bitcast<u32>(v3382), v3381);
			}
		}
	}
}
